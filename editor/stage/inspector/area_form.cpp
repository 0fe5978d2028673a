#include "editor/stage/inspector/area_form.h"

#include "editor/stage/edits/portal_edits.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/widgets/search_popup.h"
#include <QLabel>
#include <QPushButton>

namespace footlight {

AreaForm::AreaForm(StageContext& context, ObjectKind kind, QWidget* parent)
    : QWidget(parent), context_(context), rows_(new FieldRows(context.studio(), false, this)), first_{kind} {
    const Field& field = *objectSchema(kind == ObjectKind::Portal ? "portal" : "zone").field("rect");
    const JsonPath key = kind == ObjectKind::Wall ? JsonPath() : JsonPath{"rect"};
    ValueEditor* editor = rows_->add(key, labelOfKey(field.key), translated(field.help),
                                     makeValueEditor(context.studio(), *field.schema));
    rows_->spreadLast();
    rows_->setWriter(editor, [this, key](Edit& edit, const JsonPath& object, const Json& rect) {
        if (rect)
            edit.set(layout_->file(), object / key, rect);
    });
    makeColumn(this)->addWidget(rows_);
    if (kind == ObjectKind::Portal) {
        addPortalRows();
        addPortalOffers();
    }
}

void AreaForm::showValues(SharedLayout layout, const FormSubject& subject) {
    layout_ = std::move(layout);
    first_.index = *subject.objects.front().back().index;
    rows_->showValues(subject);
    if (first_.kind != ObjectKind::Portal)
        return;
    const Json& portal = layout_->json(first_);
    rows_->setShown("transition", portal["to"] || portal["transition"]);
    rows_->setShown("transition_ticks", portal["transition"].textOr("none") != "none");
    wayBack_->setVisible(subject.objects.size() == 1 && lacksWayBack(*layout_, first_.index));
    offerTraveller();
}

void AreaForm::offerTraveller() {
    noTraveller_->setVisible(layout_->json(first_)["to"] && !hasTraveller(context_.document().lastCheck()));
}

void AreaForm::addPortalRows() {
    const Schema& portal = objectSchema("portal");
    rows_->add(*portal.field("through"));
    rows_->setWriter(rows_->add(*portal.field("to")), [this](Edit& edit, const JsonPath& object, const Json& scene) {
        setDestination(edit, *layout_, *object.back().index, scene.textOr());
    });
    auto* arrivals = new NameEditor(context_.studio(), NameKind::Portal);
    arrivals->setNames([this] {
        const Item* scene = layout_->project().find(FileKind::Scene, layout_->json(first_)["to"].textOr());
        return scene ? namesOfPortals(scene->json()) : QStringList();
    });
    rows_->add(*portal.field("arrive"), arrivals);
    rows_->add(*portal.field("if"));
    rows_->add(*portal.field("transition"));
    rows_->add(*portal.field("transition_ticks"));
}

void AreaForm::addPortalOffers() {
    wayBack_ = new QPushButton(icon("link"), tr("Make the Way Back"), this);
    wayBack_->setObjectName("way back");
    wayBack_->setFocusPolicy(Qt::TabFocus);
    wayBack_->setToolTip(tr("Gives the other scene a portal that leads back through this one"));
    connect(wayBack_, &QPushButton::clicked, this, [this] {
        context_.edit(tr("Make the way back"),
                      [this](Edit& edit, const SceneLayout& layout) { makeWayBack(edit, layout, first_.index); });
    });
    auto* why = new QLabel(
        tr("Nobody can go through yet: only a player with the tag “traveller” takes the game to another scene."));
    why->setWordWrap(true);
    setLook(why, Look::Dim);
    auto* choose = new QPushButton(icon("role"), tr("Choose the Traveller…"));
    choose->setObjectName("choose traveller");
    choose->setFocusPolicy(Qt::TabFocus);
    connect(choose, &QPushButton::clicked, this, [this, choose] { chooseTraveller(choose); });
    noTraveller_ = columnOf({why, choose});
    QWidget* offers = columnOf({noTraveller_, wayBack_});
    offers->layout()->setContentsMargins(0, 4, formEndWidth, 0);
    layout()->addWidget(offers);
    connect(&context_.document(), &Document::checked, this, [this] {
        if (isVisible())
            offerTraveller();
    });
}

void AreaForm::chooseTraveller(QWidget* button) {
    std::vector<SearchPopup::Choice> players;
    for (std::size_t index = 0; index < layout_->count(ObjectKind::Player); ++index) {
        if (!layout_->isTileLayer(index) && !layout_->isText(index))
            players.push_back({QString::number(index), toQt(layout_->name({ObjectKind::Player, index}))});
    }
    auto* popup = new SearchPopup(std::move(players), this);
    connect(popup, &SearchPopup::chosen, this, [this, listed = layout_](const QString& index) {
        context_.edit(tr("Choose the traveller"), [&](Edit& edit, const SceneLayout& layout) {
            // The game may be reloaded while the list is open.
            if (&layout == listed.get())
                makeTraveller(edit, layout, index.toULongLong());
        });
    });
    popup->showBelow(button);
}

} // namespace footlight
