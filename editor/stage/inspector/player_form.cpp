#include "editor/stage/inspector/player_form.h"

#include "editor/document/document.h"
#include "editor/stage/edits/player_values.h"
#include "editor/stage/edits/portal_edits.h"
#include "editor/stage/inspector/behaviour_list.h"
#include "editor/stage/inspector/form_parts.h"
#include "editor/stage/inspector/look_form.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/name_editor.h"
#include "editor/ui/values/number_editor.h"
#include "editor/ui/values/variables_table.h"

namespace footlight {
namespace {

bool goesInWholeSteps(Property property) {
    return property == Property::X || property == Property::Y || property == Property::Layer ||
           property == Property::Angle;
}

} // namespace

PlayerForm::PlayerForm(Studio& studio, For what, QWidget* parent)
    : QWidget(parent), studio_(studio), what_(what), behaviours_(new BehaviourList(studio)), roleSettings_(makeRows()),
      roleVariables_(makeRows()), ownVariables_(new VariablesTable(studio)) {
    std::ranges::generate(parts_, [this] { return makeRows(); });
    const Schema& player = objectSchema("player");
    if (what == For::Players)
        parts_[Top]->add(*player.field("role"));
    addProperties(what);
    parts_[Contacts]->add(*player.field("tags"));
    if (what == For::Players) {
        auto* portals = new NameEditor(studio, NameKind::Portal);
        portals->setNames([this] { return namesOfPortals(studio_.document().json(subject_.file)); });
        parts_[Motion]->add(*player.field("emerge"), portals);
        addPointRow();
    }
    textSection_ = new FormSection(tr("Text"), parts_[Text]);
    looks_ = new LookForm(studio, this);

    // A role has a whole tab, and so room for two columns.
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(24);
    const auto addColumn = [columns] {
        QVBoxLayout* column = makeColumn(nullptr);
        column->setAlignment(Qt::AlignTop);
        columns->addLayout(column, 1);
        return column;
    };
    QVBoxLayout* column = addColumn();
    column->addWidget(columnOf({roleSettings_, parts_[Top], looks_->pictureRows()}));
    column->addWidget(behaviours_);
    column->addWidget(new FormSection(tr("Contacts"), parts_[Contacts]));
    column->addWidget(variablesSection_ = new FormSection(tr("Variables"), columnOf({roleVariables_, ownVariables_})));
    textColumn_ = column;
    column->addWidget(textSection_);
    if (what == For::Role)
        column = addColumn();
    column->addWidget(new FormSection(tr("Motion"), parts_[Motion]));
    column->addWidget(new FormSection(tr("Picture"), parts_[Picture]));
    looksColumn_ = column;
    column->addWidget(looks_->sections());
}

void PlayerForm::showValues(const FormSubject& subject) {
    looks_->showValues(subject);
    if (std::exchange(subject_, subject) != subject) {
        looksColumn_->removeWidget(looks_->sections());
        looksColumn_->insertWidget(looks_->isOnlyEffects() ? 1 : looksColumn_->count(), looks_->sections());
        const bool isText = !Inheritance(studio_.document().project(), first()).value("text")->textOr().empty();
        textSection_->setOpen(isText);
        textColumn_->removeWidget(textSection_);
        textColumn_->insertWidget(isText ? 1 : textColumn_->count(), textSection_);
    }
    suitRows();
    behaviours_->showValues(subject);
    showVariables();
    for (FieldRows* rows : rows_)
        rows->showValues(subject);
}

FieldRows* PlayerForm::makeRows() {
    return rows_.emplace_back(new FieldRows(studio_, true, this));
}

void PlayerForm::addProperties(For what) {
    parts_[Text]->add(describe(Property::Text).field);
    for (const PropertyInfo& info : properties()) {
        // Tiles are painted on the stage.
        if (!info.field.schema || info.property == Property::Text || info.property == Property::Tiles ||
            isLook(info.property))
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
        FieldRows& rows = *parts_[isPlace ? Top : partOf(info)];
        rows.add(info.field, editor);
        if (isPlace && info.property == Property::Y)
            rows.joinLastTwo(tr("Position"));
    }
}

void PlayerForm::addPointRow() {
    auto* names = new NameEditor(studio_, NameKind::Point);
    names->setNames([this] { return points(); });
    parts_[Top]->add(*objectSchema("part").field("point"), names);
    parts_[Top]->setWriter(names, [this](Edit& edit, const JsonPath& path, const Json& point) {
        const PlayerOrRole part{studio_.document().project(), subject_.file, path};
        setValue(edit, part, {"point"}, point);
        // Its place was from somewhere else, and whoever picks a hand means in the hand.
        for (const char* key : {"x", "y"})
            setValue(edit, part, {key}, Json::ofNumber(0));
    });
}

QStringList PlayerForm::points() const {
    const Document& document = studio_.document();
    QStringList names;
    if (const Item* sprite =
            document.project().find(FileKind::Sprite, document.json(subject_.file)["sprite"].textOr())) {
        for (const Json& point : SpriteView(sprite->json()).points().items)
            names << toQt(point.key);
    }
    return names;
}

PlayerForm::Part PlayerForm::partOf(const PropertyInfo& info) {
    switch (info.property) {
    case Property::Sprite:
    case Property::Frame:
    case Property::Animation: return Top;
    case Property::Blocked:
    case Property::Solid:
    case Property::Bounce:
    case Property::StaysRemoved: return Contacts;
    default: return info.group == PropertyGroup::Picture ? Picture : info.group == PropertyGroup::Text ? Text : Motion;
    }
}

void PlayerForm::suitRows() {
    const Project& project = studio_.document().project();
    const Inheritance values(project, first());
    const auto value = [&](std::string_view key) -> const Json& { return values.valueOrDefault(key); };
    const Item* sprite = project.find(FileKind::Sprite, value("sprite").textOr());
    const bool showsOneFrame = sprite && value(PlayerView::tilesKey).items.empty();
    const auto differsIn = [&](std::string_view key) {
        return std::ranges::any_of(subject_.objects, [&](const JsonPath& path) {
            return !sameValue(PlayerOrRole{project, subject_.file, path}.values().valueOrDefault(key), value(key));
        });
    };
    const bool differ = differsIn("sprite");
    if (what_ == For::Players) {
        const bool areParts = roleOfPath(subject_.file)->kind == FileKind::Role;
        parts_[Motion]->setShown("emerge", !areParts);
        parts_[Top]->setShown("point", areParts && (first()["point"] || !points().empty()));
    }
    parts_[Top]->setShown("frame", differ || differsIn("frame") || value("frame").number != 0 ||
                                       (showsOneFrame && readSpriteInfo(*sprite).sheet.frameCount() > 1));
    parts_[Top]->setShown("animation", differ || differsIn("animation") || !value("animation").textOr().empty() ||
                                           (showsOneFrame && !animations().empty()));
}

QStringList PlayerForm::animations() const {
    const Project& project = studio_.document().project();
    QStringList names;
    if (const Item* sprite = project.find(FileKind::Sprite, Inheritance(project, first()).value("sprite")->textOr())) {
        for (const Json& animation : SpriteView(sprite->json()).animations().items)
            names << toQt(animation.key);
    }
    return names;
}

void PlayerForm::showVariables() {
    const Project& project = studio_.document().project();
    std::set<std::string> inherited = behaviours_->settings();
    const Json& role = *Inheritance(project, first()).role();
    Json fromRole = OwnerView(role).variables();
    std::erase_if(fromRole.items.values(), [&](const Json& variable) {
        const auto lacksIt = [&](const JsonPath& path) {
            return PlayerOrRole{project, subject_.file, path}.values().inheritedVariable(variable.key).origin !=
                   Origin::Role;
        };
        return !inherited.insert(variable.key).second || std::ranges::any_of(subject_.objects, lacksIt);
    });
    if (Json shown = Json::list({fromRole, role["editor"]}); !sameValue(shown, shownRoleVariables_)) {
        roleSettings_->clear();
        roleVariables_->clear();
        // A role that words its variables is placed in order to set them.
        addSettingRows(studio_, role["editor"]["settings"] ? *roleSettings_ : *roleVariables_, role, fromRole,
                       tr("A variable of its role."));
        roleSettings_->setVisible(role["editor"]["settings"] && !fromRole.items.empty());
        shownRoleVariables_ = std::move(shown);
    }
    ownVariables_->setVisible(subject_.objects.size() == 1);
    variablesSection_->setVisible(subject_.objects.size() == 1 ||
                                  (!fromRole.items.empty() && !role["editor"]["settings"]));
    if (subject_.objects.size() == 1)
        ownVariables_->bind(subject_.file, subject_.objects.front() / OwnerView::variablesKey, std::move(inherited));
}

const Json& PlayerForm::first() const {
    return valueAt(studio_.document().json(subject_.file), subject_.objects.front());
}

} // namespace footlight
