#include "editor/stage/edits/player_values.h"

#include "editor/document/items.h"
#include "engine/base/strings.h"
#include "engine/project/schema.h"

namespace footlight {
namespace {

const Json missing;

const Json& itemJson(const Project& project, FileKind kind, std::string_view name) {
    const Item* item = name.empty() ? nullptr : project.find(kind, name);
    return item ? item->json() : missing;
}

bool isVariable(const JsonPath& key) {
    return key.size() == 2;
}

bool isPlacement(std::string_view key) {
    return key == "x" || key == "y";
}

void writeValue(Edit& edit, const PlayerOrRole& subject, const JsonPath& key, const Json& value) {
    const Json& inherited = inheritedValue(subject.values(), key);
    const bool isNone = value.kind == Json::Kind::Missing;
    // "None" must be said outright where the role has something.
    const Json& wanted = isNone && !isVariable(key) ? defaultValue(key.front().key) : value;
    // A variable of one's own may be what lets two behaviours share its name.
    const bool declares = isVariable(key) && subject.values().inheritedVariable(key.back().key).origin != Origin::Role;
    const bool staysWritten = !isNone && (declares || (!subject.path.empty() && isPlacement(key.front().key)));
    if (wanted.kind == Json::Kind::Missing || (sameValue(wanted, inherited) && !staysWritten))
        revertValue(edit, subject, key);
    else
        edit.set(subject.file, subject.path / key, wanted);
}

/// Whether or not it ends up with a frame of its own, which would stop its role's too.
void stopAnimation(Edit& edit, const PlayerOrRole& subject) {
    if (subject.values().role()["animation"]->is(Json::Kind::Text))
        edit.set(subject.file, subject.path / "animation", Json::null());
    else
        revertValue(edit, subject, {"animation"});
}

void setBehaviours(Edit& edit, const PlayerOrRole& subject, const std::vector<std::string>& names) {
    Json list = Json::list();
    for (const std::string& name : names)
        list.items.push_back(Json::ofText(name));
    const bool inheritsNone = subject.values().inheritedValue(PlayerView::behavioursKey)->items.empty();
    writeValue(edit, subject, {PlayerView::behavioursKey}, names.empty() && inheritsNone ? missing : list);
}

} // namespace

const Json& PlayerOrRole::json() const {
    const SharedSource source = project.source(file);
    return source ? valueAt(source->root(), path) : missing;
}

const Json& inheritedValue(const Inheritance& player, const JsonPath& key) {
    if (isVariable(key))
        return *player.inheritedVariable(key.back().key);
    const Sourced inherited = player.inheritedValue(key.front().key);
    return inherited ? *inherited : defaultValue(key.front().key);
}

std::vector<std::string> behaviourNames(const Inheritance& player) {
    std::vector<std::string> names;
    for (const Json& name : player.valueOrDefault(PlayerView::behavioursKey).items)
        names.emplace_back(name.textOr());
    return names;
}

void setValue(Edit& edit, const PlayerOrRole& subject, const JsonPath& key, const Json& value) {
    writeValue(edit, subject, key, value);
    const std::string& property = key.front().key;
    const Inheritance before = subject.values();
    if (property == "frame")
        stopAnimation(edit, subject);
    if (property != "sprite" || sameValue(value, before.valueOrDefault("sprite")))
        return;
    writeValue(edit, subject, {"frame"}, missing);
    const SpriteView sprite(itemJson(subject.project, FileKind::Sprite, value.textOr()));
    if (!sprite.animations()[before.value("animation")->textOr()])
        stopAnimation(edit, subject);
}

void revertValue(Edit& edit, const PlayerOrRole& subject, const JsonPath& key) {
    const Json& variables = PlayerView(subject.json()).variables();
    const bool isLastVariable = isVariable(key) && variables.items.size() == 1 && variables.member(key.back().key);
    edit.remove(subject.file, subject.path / (isLastVariable ? parentOf(key) : key));
}

void addBehaviour(Edit& edit, const PlayerOrRole& subject, std::string_view behaviour) {
    std::vector<std::string> names = behaviourNames(subject.values());
    if (std::ranges::count(names, foldCase(behaviour), foldCase) > 0)
        return;
    names.emplace_back(behaviour);
    setBehaviours(edit, subject, names);
}

void removeBehaviour(Edit& edit, const PlayerOrRole& subject, std::string_view behaviour) {
    const Project& project = subject.project;
    std::vector<std::string> names = behaviourNames(subject.values());
    std::erase(names, behaviour);
    setBehaviours(edit, subject, names);
    Json variables = PlayerView(subject.json()).variables();
    const auto declares = [&](std::string_view name, const Json& variable) {
        return static_cast<bool>(OwnerView(itemJson(project, FileKind::Behaviour, name)).variables()[variable.key]);
    };
    const std::size_t dropped = std::erase_if(variables.items.values(), [&](const Json& variable) {
        return declares(behaviour, variable) &&
               std::ranges::none_of(names, [&](const std::string& other) { return declares(other, variable); });
    });
    if (dropped > 0)
        edit.set(subject.file, subject.path / OwnerView::variablesKey, variables.items.empty() ? missing : variables);
}

bool belongsInRole(std::string_view key) {
    return objectSchema("role").field(key) && !isPlacement(key) && key != "editor";
}

bool isInheritedByName(std::string_view key) {
    return key == OwnerView::variablesKey || key == OwnerView::functionsKey;
}

Json overridden(const Json& declared, const Json& value) {
    const Result<Type> type = declaredType(declared);
    if (type && type->isAsset() && !value.is(Json::Kind::Object))
        return Json::object().set(keyOf(type->base), value);
    if (!type || type->isList() || type->base != Type::Base::Record)
        return value;
    Json whole = declared;
    for (const Json& field : value.items)
        whole.set(field.key, overridden(declared[field.key], field));
    return whole;
}

std::string makeRole(Edit& edit, const PlayerOrRole& player) {
    const Json& own = player.json();
    const Json& oldRole = *player.values().role();
    Json role = oldRole ? oldRole : Json::object();
    for (const Json& member : own.items) {
        if (!belongsInRole(member.key))
            continue;
        Json merged = member;
        if (isInheritedByName(member.key) && role[member.key]) {
            merged = role[member.key];
            for (const Json& item : member.items)
                merged.set(item.key, member.key == OwnerView::variablesKey ? overridden(merged[item.key], item) : item);
        }
        role.set(member.key, merged);
        edit.remove(player.file, player.path / member.key);
    }
    if (!player.values().value("animation"))
        std::erase_if(role.items.values(), [](const Json& member) { return member.key == "animation"; });
    std::string name = freeItemName(player.project, FileKind::Role, own["name"].textOr());
    edit.writeJson(pathOf(FileKind::Role, name), role);
    edit.set(player.file, player.path / "role", Json::ofText(name));
    return name;
}

} // namespace footlight
