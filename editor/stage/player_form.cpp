#include "editor/stage/player_form.h"

#include "editor/document/document.h"
#include "editor/stage/behaviour_list.h"
#include "editor/stage/player_values.h"
#include "editor/ui/conversions.h"
#include "editor/ui/name_editor.h"
#include "editor/ui/number_editor.h"
#include "editor/ui/studio.h"
#include "editor/ui/variables_table.h"

#include <QBoxLayout>

namespace footlight {
namespace {

bool goesInWholeSteps(Property property) {
    return property == Property::X || property == Property::Y || property == Property::Layer ||
           property == Property::Angle;
}

QWidget* columnOf(std::initializer_list<QWidget*> widgets, QWidget* container) {
    auto* column = new QVBoxLayout(container);
    column->setContentsMargins({});
    column->setSpacing(4);
    for (QWidget* widget : widgets)
        column->addWidget(widget);
    return container;
}

} // namespace

PlayerForm::PlayerForm(Studio& studio, For what, QWidget* parent) : QWidget(parent), studio_(studio) {
    FieldRows* top = makeRows();
    FieldRows* picture = makeRows();
    FieldRows* text = makeRows();
    FieldRows* motion = makeRows();
    const Schema& player = objectSchema("player");
    if (what == For::Players)
        top->add(*player.field("role"));
    addProperties(*top, *picture, *text, *motion, what);
    if (what == For::Players) {
        auto* portals = new NameEditor(studio, NameKind::Portal);
        portals->setNames([this] { return namesOfPortals(studio_.document().json(subject_.file)); });
        motion->add(*player.field("emerge"), portals);
    }
    FieldRows* tags = makeRows();
    tags->add(*player.field("tags"));
    textSection_ = new FormSection(tr("Text"), text);
    behaviours_ = new BehaviourList(studio);
    roleVariables_ = makeRows();
    ownVariables_ = new VariablesTable(studio);
    columnOf({top, textSection_, new FormSection(tr("Tags and Behaviours"), columnOf({tags, behaviours_}, new QWidget)),
              new FormSection(tr("Variables"), columnOf({roleVariables_, ownVariables_}, new QWidget)),
              new FormSection(tr("Picture"), picture), new FormSection(tr("Motion"), motion)},
             this);
}

void PlayerForm::showValues(const FormSubject& subject) {
    const bool isAnother = std::exchange(subject_, subject) != subject;
    if (isAnother)
        textSection_->setOpen(!effectiveValue(studio_.document().project(), first(), {"text"}).textOr().empty());
    behaviours_->showValues(subject);
    showVariables();
    for (FieldRows* rows : rows_)
        rows->showValues(subject);
}

FieldRows* PlayerForm::makeRows() {
    return rows_.emplace_back(new FieldRows(studio_, true, this));
}

void PlayerForm::addProperties(FieldRows& top, FieldRows& picture, FieldRows& text, FieldRows& motion, For what) {
    text.add(describe(Property::Text).field);
    for (const PropertyInfo& info : properties()) {
        // Tiles are painted on the stage.
        if (!info.field.schema || info.property == Property::Text || info.property == Property::Tiles)
            continue;
        const bool isPlace = what == For::Players && (info.property == Property::X || info.property == Property::Y);
        ValueEditor* editor = nullptr;
        if (info.property == Property::Animation) {
            auto* names = new NameEditor(studio_, NameKind::Animation);
            names->setNames([this] { return animations(); });
            editor = names;
        } else if (goesInWholeSteps(info.property)) {
            editor = new NumberEditor({.step = 1}, isPlace ? toQt(info.field.key) : QString());
        }
        const bool isShown = info.property == Property::Sprite || info.property == Property::Frame ||
                             info.property == Property::Animation;
        FieldRows& rows = isPlace || isShown                     ? top
                          : info.group == PropertyGroup::Picture ? picture
                          : info.group == PropertyGroup::Text    ? text
                                                                 : motion;
        rows.add(info.field, editor);
        if (isPlace && info.property == Property::Y)
            rows.joinLastTwo(tr("Position"));
    }
}

QStringList PlayerForm::animations() const {
    const Project& project = studio_.document().project();
    QStringList names;
    if (const Item* sprite = project.find(FileKind::Sprite, effectiveValue(project, first(), {"sprite"}).textOr())) {
        for (const Json& animation : sprite->json()["animations"].items)
            names << toQt(animation.key);
    }
    return names;
}

void PlayerForm::showVariables() {
    const Project& project = studio_.document().project();
    std::set<std::string> inherited = behaviours_->settings();
    Json fromRole = roleOf(project, first())["vars"];
    std::erase_if(fromRole.items, [&](const Json& variable) {
        const auto lacksIt = [&](const JsonPath& path) {
            return !roleOf(project, Performer{project, subject_.file, path}.json())["vars"][variable.key];
        };
        return !inherited.insert(variable.key).second || std::ranges::any_of(subject_.objects, lacksIt);
    });
    if (!sameValue(fromRole, shownRoleVariables_)) {
        roleVariables_->clear();
        for (const Json& variable : fromRole.items)
            addVariableRow(studio_, *roleVariables_, variable, tr("A variable of its role."));
        shownRoleVariables_ = std::move(fromRole);
    }
    ownVariables_->setVisible(subject_.objects.size() == 1);
    if (subject_.objects.size() == 1)
        ownVariables_->bind(subject_.file, subject_.objects.front() / "vars", std::move(inherited));
}

const Json& PlayerForm::first() const {
    return valueAt(studio_.document().json(subject_.file), subject_.objects.front());
}

QStringList namesOfPortals(const Json& scene) {
    QStringList names;
    for (const Json& portal : scene["portals"].items)
        names << toQt(portal["name"].textOr());
    return names;
}

} // namespace footlight
