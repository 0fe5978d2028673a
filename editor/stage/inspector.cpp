#include "editor/stage/inspector.h"

#include "editor/stage/json_values.h"
#include "editor/stage/player_form.h"
#include "editor/stage/scene_commands.h"
#include "editor/stage/scene_edits.h"
#include "editor/ui/conversions.h"
#include "editor/ui/name_editor.h"
#include "editor/ui/theme.h"
#include "editor/ui/variables_table.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace footlight {
namespace {

QString countOf(ObjectKind kind, int count) {
    switch (kind) {
    case ObjectKind::Player: return count == 1 ? Inspector::tr("Player") : Inspector::tr("%1 players").arg(count);
    case ObjectKind::Portal: return count == 1 ? Inspector::tr("Portal") : Inspector::tr("%1 portals").arg(count);
    case ObjectKind::Wall: return count == 1 ? Inspector::tr("Wall") : Inspector::tr("%1 walls").arg(count);
    case ObjectKind::Zone: break;
    }
    return count == 1 ? Inspector::tr("Zone") : Inspector::tr("%1 zones").arg(count);
}

/// Players come first when several kinds are selected, as a rubber band often takes a wall too.
Selection inspected(const Selection& selection) {
    Selection objects = selection;
    if (!objects.empty())
        std::erase_if(objects,
                      [kind = std::ranges::min(selection).kind](SceneObject object) { return object.kind != kind; });
    return objects;
}

QVBoxLayout* makeColumn(QWidget* parent) {
    auto* column = new QVBoxLayout(parent);
    column->setContentsMargins({});
    column->setSpacing(4);
    return column;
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
    column->addWidget(makeSceneForm());
    playerForm_ = new PlayerForm(context.studio(), PlayerForm::For::Players, page);
    column->addWidget(playerForm_);
    column->addWidget(makePortalForm());
    column->addWidget(makeAreaRows(ObjectKind::Wall));
    column->addWidget(makeAreaRows(ObjectKind::Zone));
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
    const auto button = [&](const char* picture, void (Inspector::*run)()) {
        auto* made = new QToolButton(heading);
        made->setObjectName(QStringLiteral("open ") + picture);
        made->setIcon(icon(picture));
        made->setAutoRaise(true);
        connect(made, &QToolButton::clicked, this, run);
        return made;
    };
    role_ = button("role", &Inspector::openOrMakeRole);
    cues_ = button("cue", &Inspector::openCues);
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (QWidget* widget : std::initializer_list<QWidget*>{title_, name_, role_, cues_})
        row->addWidget(widget);
    return heading;
}

QWidget* Inspector::makeSceneForm() {
    Studio& studio = context_.studio();
    sceneForm_ = new QWidget(this);
    sceneRows_ = new FieldRows(studio, false, sceneForm_);
    for (const char* key : {"background", "color", "size", "sort", "music"})
        sceneRows_->add(*objectSchema("scene").field(key));
    silence_ = new QCheckBox(tr("Stop the music that is playing"), sceneForm_);
    connect(silence_, &QCheckBox::clicked, this, [this](bool on) {
        context_.edit(tr("Set music"), [on](Edit& edit, const SceneLayout& layout) {
            edit.set(layout.file(), {"music"}, on ? Json::null() : Json());
        });
    });
    sceneVariables_ = new VariablesTable(studio);
    QVBoxLayout* column = makeColumn(sceneForm_);
    column->addWidget(sceneRows_);
    column->addWidget(silence_);
    column->addWidget(new FormSection(tr("Variables"), sceneVariables_));
    return sceneForm_;
}

QWidget* Inspector::makePortalForm() {
    const Schema& portal = objectSchema("portal");
    FieldRows* rows = makeAreaRows(ObjectKind::Portal);
    rows->add(*portal.field("through"));
    rows->setWriter(rows->add(*portal.field("to")), [this](Edit& edit, const JsonPath& object, const Json& scene) {
        setDestination(edit, *layout_, *object.back().index, scene.textOr());
    });
    auto* arrivals = new NameEditor(context_.studio(), NameKind::Portal);
    arrivals->setNames([this] {
        const Item* scene = layout_->project().find(FileKind::Scene, layout_->json(shown_.front())["to"].textOr());
        return scene ? namesOfPortals(scene->json()) : QStringList();
    });
    rows->add(*portal.field("arrive"), arrivals);
    rows->add(*portal.field("if"));
    portalForm_ = new QWidget(this);
    wayBack_ = new QPushButton(icon("link"), tr("Make the Way Back"), portalForm_);
    wayBack_->setObjectName("way back");
    wayBack_->setToolTip(tr("Gives the other scene a portal that leads back through this one"));
    connect(wayBack_, &QPushButton::clicked, this, [this] {
        context_.edit(tr("Make the way back"), [this](Edit& edit, const SceneLayout& layout) {
            makeWayBack(edit, layout, shown_.front().index);
        });
    });
    QVBoxLayout* column = makeColumn(portalForm_);
    column->addWidget(rows);
    column->addWidget(wayBack_, 0, Qt::AlignLeft);
    return portalForm_;
}

FieldRows* Inspector::makeAreaRows(ObjectKind kind) {
    auto* rows = areaRows_[kind] = new FieldRows(context_.studio(), false, this);
    const Field& field = *objectSchema(kind == ObjectKind::Portal ? "portal" : "zone").field("rect");
    const JsonPath key = kind == ObjectKind::Wall ? JsonPath() : JsonPath{"rect"};
    ValueEditor* editor = rows->add(key, labelOfKey(field.key), translated(field.help),
                                    makeValueEditor(context_.studio(), *field.schema));
    rows->setWriter(editor, [this, key](Edit& edit, const JsonPath& object, const Json& rect) {
        if (rect)
            edit.set(layout_->file(), object / key, rect);
    });
    return rows;
}

void Inspector::refresh() {
    if (!isVisible())
        return;
    const Selection objects = inspected(context_.studio().selection());
    const bool isAnother = objects != shown_;
    layout_ = context_.layout();
    widget()->setVisible(layout_ != nullptr);
    if (!layout_)
        return;
    shown_ = objects;
    FormSubject subject{layout_->file()};
    for (const SceneObject object : shown_)
        subject.objects.push_back(object.path());
    const std::optional<ObjectKind> kind = shown_.empty() ? std::nullopt : std::optional(shown_.front().kind);
    if (isAnother)
        name_->setModified(false);
    showHeading(*layout_);
    if (!kind) {
        const Json& music = layout_->item().json()["music"];
        sceneRows_->setFallback("size", toJson(Point{layout_->info().size.width, layout_->info().size.height}));
        sceneRows_->showValues({layout_->file(), {JsonPath()}});
        silence_->setChecked(music.is(Json::Kind::Null));
        silence_->setVisible(!music.is(Json::Kind::Text));
        sceneVariables_->bind(layout_->file(), {"vars"});
    } else if (kind == ObjectKind::Player) {
        playerForm_->showValues(subject);
    } else {
        areaRows_[*kind]->showValues(subject);
        wayBack_->setVisible(kind == ObjectKind::Portal && shown_.size() == 1 &&
                             lacksWayBack(*layout_, shown_.front().index));
    }
    sceneForm_->setVisible(!kind);
    playerForm_->setVisible(kind == ObjectKind::Player);
    portalForm_->setVisible(kind == ObjectKind::Portal);
    for (const ObjectKind area : {ObjectKind::Wall, ObjectKind::Zone})
        areaRows_[area]->setVisible(kind == area);
}

void Inspector::showHeading(const SceneLayout& layout) {
    const bool isOne = shown_.size() == 1;
    const bool isPlayer = isOne && shown_.front().kind == ObjectKind::Player;
    const bool isNamed = isOne && shown_.front().kind != ObjectKind::Wall;
    title_->setText(shown_.empty() ? tr("Scene %1").arg(toQt(layout.item().name))
                                   : countOf(shown_.front().kind, static_cast<int>(shown_.size())));
    name_->setVisible(isNamed);
    if (isNamed && !name_->isModified() && name_->text() != toQt(layout.name(shown_.front())))
        name_->setText(toQt(layout.name(shown_.front())));
    const auto offer = [](QToolButton* button, bool offered, const QString& text) {
        button->setVisible(offered);
        button->setToolTip(text);
        button->setAccessibleName(text);
    };
    const bool hasRole = isPlayer && roleOf(layout.project(), layout.json(shown_.front()));
    offer(role_, isPlayer, hasRole ? tr("Open its role's properties") : tr("Make a role from it"));
    offer(cues_, isPlayer || shown_.empty(), isPlayer ? tr("Open its cues") : tr("Open the director's cues"));
}

void Inspector::openCues() {
    Studio& studio = context_.studio();
    if (shown_.empty()) {
        studio.goTo({layout_->file()}, "cues");
        return;
    }
    const SceneObject player = shown_.front();
    const Json& json = layout_->json(player);
    if (const Item* role = layout_->project().find(FileKind::Role, json["role"].textOr()); role && !json["machine"]) {
        studio.open(ItemRef::of(*role), "cues");
        return;
    }
    if (!json["machine"])
        context_.edit(tr("Add machine"), [&](Edit& edit, const SceneLayout& layout) {
            edit.set(layout.file(), player.path() / "machine", Json::object());
        });
    const SharedLayout layout = context_.layout();
    studio.goTo(layout->item().source->place(layout->json(player)["machine"].span), "cues");
}

void Inspector::openOrMakeRole() {
    const SceneObject player = shown_.front();
    if (const Item* role = layout_->project().find(FileKind::Role, layout_->json(player)["role"].textOr())) {
        context_.studio().open(ItemRef::of(*role), "role");
        return;
    }
    context_.edit(tr("Make a role"),
                  [&](Edit& edit, const SceneLayout& layout) { makeRole(edit, performerOf(layout, player.index)); });
}

} // namespace footlight
