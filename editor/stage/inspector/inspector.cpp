#include "editor/stage/inspector/inspector.h"

#include "editor/document/place_map.h"
#include "editor/stage/edits/object_names.h"
#include "editor/stage/edits/overrides.h"
#include "editor/stage/edits/scene_edits.h"
#include "editor/stage/inspector/area_form.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/inspector/player_form.h"
#include "editor/stage/inspector/scene_form.h"
#include "editor/stage/inspector/selection_errors.h"
#include "editor/stage/open_object.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/values/value_editor.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>

namespace footlight {
namespace {

QString countOf(ObjectKind kind, int count) {
    switch (kind) {
    case ObjectKind::Player: return count == 1 ? Inspector::tr("Player") : Inspector::tr("%n players", nullptr, count);
    case ObjectKind::Portal: return count == 1 ? Inspector::tr("Portal") : Inspector::tr("%n portals", nullptr, count);
    case ObjectKind::Wall: return count == 1 ? Inspector::tr("Wall") : Inspector::tr("%n walls", nullptr, count);
    case ObjectKind::Zone: break;
    }
    return count == 1 ? Inspector::tr("Zone") : Inspector::tr("%n zones", nullptr, count);
}

/// Players come first when several kinds are selected, as a rubber band often takes a wall too.
Selection inspected(const Selection& selection) {
    Selection objects = selection;
    if (!objects.empty())
        std::erase_if(objects,
                      [kind = std::ranges::min(selection).kind](SceneObject object) { return object.kind != kind; });
    return objects;
}

/// Whether they are the same objects, to which a change has given other indices.
bool haveOnlyMoved(const SceneLayout& before, const Selection& old, const SceneLayout& after, const Selection& now) {
    PlaceMap places(before.item().json(), after.item().json());
    return before.file() == after.file() && std::ranges::equal(old, now, [&](SceneObject a, SceneObject b) {
               return places(before.pathOf(a)) == after.pathOf(b);
           });
}

} // namespace

Inspector::Inspector(StageContext& context, QWidget* parent) : QScrollArea(parent), context_(context) {
    setAccessibleName(tr("Inspector"));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    // A click on one of its buttons must leave the keys with the stage.
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* page = new QWidget(this);
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* column = makeColumn(page);
    column->setContentsMargins(8, 4, 4, 8);
    column->addWidget(makeHeading());
    column->addLayout(makeButtons());
    column->addWidget(new SelectionErrors(context, page));
    column->addWidget(sceneForm_ = new SceneForm(context, page));
    column->addWidget(playerForm_ = new PlayerForm(context.studio(), PlayerForm::For::Players, page));
    for (const ObjectKind kind : {ObjectKind::Portal, ObjectKind::Wall, ObjectKind::Zone})
        column->addWidget(areaForms_[kind] = new AreaForm(context, kind, page));
    column->addStretch();
    setWidget(page);
    connect(&context, &StageContext::settled, this, &Inspector::refresh);
}

void Inspector::showEvent(QShowEvent* event) {
    QScrollArea::showEvent(event);
    refresh();
}

QWidget* Inspector::makeHeading() {
    auto* heading = new QWidget(this);
    title_ = new QLabel(heading);
    title_->setTextFormat(Qt::PlainText);
    title_->setMinimumWidth(formLabelWidth);
    setLook(title_, Look::Heading);
    name_ = new QLineEdit(heading);
    name_->setObjectName("name");
    name_->setAccessibleName(tr("Name"));
    name_->setToolTip(tr("Renaming it changes every use too"));
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (!name_->isModified() || shown_.size() != 1 || layout_ != context_.layout())
            return;
        name_->setModified(false);
        renameObject(context_, shown_.front(), name_->text());
        refresh();
    });
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 0, formEndWidth, 0);
    row->setSpacing(4);
    row->addWidget(title_);
    row->addWidget(name_);
    return heading;
}

QLayout* Inspector::makeButtons() {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, formEndWidth, 0);
    const auto add = [&](const char* picture) {
        auto* button = new QPushButton(icon(picture), {}, this);
        button->setObjectName(QStringLiteral("open ") + picture);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        return button;
    };
    cues_ = add("cue");
    role_ = add("role");
    connect(cues_, &QPushButton::clicked, this, [this] {
        if (shown_.empty())
            openDirector(context_);
        else
            openCues(context_, shown_.front().index);
    });
    connect(role_, &QPushButton::clicked, this, &Inspector::openOrMakeRole);
    row->addWidget(makePushButton());
    return row;
}

QWidget* Inspector::makePushButton() {
    push_ = new QToolButton(this);
    push_->setObjectName("push");
    push_->setIcon(icon("export"));
    push_->setAccessibleName(tr("Push to the Role"));
    push_->setToolTip(tr("Push to the Role: moves its own values, shown in bold, into its role"));
    push_->setFocusPolicy(Qt::TabFocus);
    push_->setPopupMode(QToolButton::InstantPopup);
    auto* menu = new QMenu(push_);
    push_->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        const auto offer = [&](const QString& text, const std::vector<JsonPath>& keys) {
            menu->addAction(QString(text).replace('&', "&&"), this, [this, keys] {
                context_.edit(tr("Push to the role"), [&](Edit& edit, const SceneLayout& layout) {
                    if (&layout == layout_.get())
                        pushToRole(edit, placedPlayer(layout, shown_.front().index), keys);
                });
            });
        };
        menu->clear();
        offer(tr("Push All to the Role"), overrides());
        menu->addSeparator();
        for (const JsonPath& key : overrides())
            offer(key.size() == 1 ? labelOfKey(key.back().key) : toQt(key.back().key), {key});
    });
    return push_;
}

std::vector<JsonPath> Inspector::overrides() const {
    if (shown_.size() != 1 || shown_.front().kind != ObjectKind::Player)
        return {};
    return overridesOf(placedPlayer(*layout_, shown_.front().index));
}

void Inspector::showRole() {
    if (!roleForm_) {
        roleForm_ = new PlayerForm(context_.studio(), PlayerForm::For::RoleInPanel, widget());
        auto* column = static_cast<QVBoxLayout*>(widget()->layout());
        column->insertWidget(column->indexOf(sceneForm_), roleForm_);
    }
    roleForm_->showValues({layout_->file(), {JsonPath()}});
}

void Inspector::refresh() {
    if (!isVisible())
        return;
    const Selection objects = inspected(context_.studio().selection().objects());
    const SharedLayout before = std::exchange(layout_, context_.layout());
    widget()->setVisible(layout_ != nullptr);
    if (!layout_)
        return;
    const bool isAnother = objects != shown_ && !(before && haveOnlyMoved(*before, shown_, *layout_, objects));
    shown_ = objects;
    FormSubject subject{layout_->file()};
    for (const SceneObject object : shown_)
        subject.objects.push_back(layout_->pathOf(object));
    const std::optional<ObjectKind> kind = shown_.empty() ? std::nullopt : std::optional(shown_.front().kind);
    if (isAnother) {
        name_->setModified(false);
        if (playerForm_->isVisible())
            placeInLastRole_ = verticalScrollBar()->value();
    }
    showHeading(*layout_);
    if (!kind && layout_->isRole())
        showRole();
    else if (!kind)
        sceneForm_->showValues(*layout_);
    else if (kind == ObjectKind::Player)
        playerForm_->showValues(subject);
    else
        areaForms_[*kind]->showValues(layout_, subject);
    sceneForm_->setVisible(!kind && !layout_->isRole());
    if (roleForm_)
        roleForm_->setVisible(!kind && layout_->isRole());
    playerForm_->setVisible(kind == ObjectKind::Player);
    for (const auto& [area, form] : areaForms_)
        form->setVisible(kind == area);
    if (isAnother)
        scrollToSelection();
}

void Inspector::scrollToSelection() {
    int place = 0;
    if (playerForm_->isVisible()) {
        const std::string role(PlayerView(layout_->json(shown_.front())).role());
        if (std::exchange(lastRole_, role) == role && !role.empty())
            place = placeInLastRole_;
    }
    // The scroll bar must first know how long the form now is.
    if (place > 0)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    verticalScrollBar()->setValue(place);
}

void Inspector::showHeading(const SceneLayout& layout) {
    const bool isOne = shown_.size() == 1;
    const bool isPlayer = isOne && shown_.front().kind == ObjectKind::Player;
    const bool isNamed = isOne && shown_.front().kind != ObjectKind::Wall;
    const auto count = static_cast<int>(shown_.size());
    if (shown_.empty())
        title_->setText((layout.isRole() ? tr("Role %1") : tr("Scene %1")).arg(toQt(layout.item().name)));
    else if (layout.isRole())
        title_->setText(isOne ? tr("Part") : tr("%n parts", nullptr, count));
    else
        title_->setText(countOf(shown_.front().kind, count));
    name_->setVisible(isNamed);
    if (isNamed && !name_->isModified() && name_->text() != toQt(layout.name(shown_.front())))
        name_->setText(toQt(layout.name(shown_.front())));
    const bool hasRole = isPlayer && layout.values(shown_.front().index).role();
    push_->setVisible(hasRole);
    push_->setEnabled(!overrides().empty());
    role_->setVisible(isPlayer);
    role_->setText(hasRole ? tr("Its Role") : tr("Make a Role"));
    role_->setToolTip(hasRole ? tr("Opens the properties that all players of its role share")
                              : tr("Moves its properties and cues into a role, which other players can share"));
    cues_->setVisible(isPlayer || shown_.empty());
    cues_->setText(isPlayer ? tr("Cues") : layout.isRole() ? tr("The Role's Cues") : tr("The Scene's Cues"));
    cues_->setToolTip(isPlayer || layout.isRole() ? tr("Opens the machine that says what it does")
                                                  : tr("Opens the machine of its director"));
}

void Inspector::openOrMakeRole() {
    const SceneObject player = shown_.front();
    if (const Item* role = layout_->project().find(FileKind::Role, layout_->json(player)["role"].textOr())) {
        context_.studio().navigation().open(ItemRef::of(*role),
                                            layout_->hasParts(player.index) ? ViewId::Parts : ViewId::Role);
        return;
    }
    context_.edit(tr("Make a role"),
                  [&](Edit& edit, const SceneLayout& layout) { makeRole(edit, placedPlayer(layout, player.index)); });
}

} // namespace footlight
