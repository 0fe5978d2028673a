#include "editor/stage/edits/player_values.h"

#include "editor/document/items.h"
#include "engine/base/strings.h"
#include "engine/project/properties.h"

namespace footlight {
namespace {

const Json missing;

const Json& defaultOf(std::string_view key) {
    static const Json defaults = [] {
        Json all = Json::object();
        for (const PropertyInfo& property : properties()) {
            if (!property.field.defaultJson.empty())
                all.set(property.field.key, *parseJson(property.field.defaultJson));
        }
        return all;
    }();
    return defaults[key];
}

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
    const Json& inherited = inheritedValue(subject.project, subject.json(), key);
    const bool isNone = value.kind == Json::Kind::Missing;
    // "None" must be said outright where the role has something.
    const Json& wanted = isNone && !isVariable(key) ? defaultOf(key.front().key) : value;
    // A variable of one's own may be what lets two behaviours share its name.
    const bool declares = isVariable(key) && !valueAt(roleOf(subject.project, subject.json()), key);
    const bool staysWritten = !isNone && (declares || (!subject.path.empty() && isPlacement(key.front().key)));
    if (wanted.kind == Json::Kind::Missing || (sameValue(wanted, inherited) && !staysWritten))
        revertValue(edit, subject, key);
    else
        edit.set(subject.file, subject.path / key, wanted);
}

void setBehaviours(Edit& edit, const PlayerOrRole& subject, const std::vector<std::string>& names) {
    Json list = Json::list();
    for (const std::string& name : names)
        list.items.push_back(Json::ofText(name));
    const bool inheritsNone = roleOf(subject.project, subject.json())["behaviours"].items.empty();
    writeValue(edit, subject, {"behaviours"}, names.empty() && inheritsNone ? missing : list);
}

} // namespace

const Json& PlayerOrRole::json() const {
    const SharedSource source = project.source(file);
    return source ? valueAt(source->root(), path) : missing;
}

const Json& roleOf(const Project& project, const Json& player) {
    return itemJson(project, FileKind::Role, player["role"].textOr());
}

const Json& inheritedValue(const Project& project, const Json& player, const JsonPath& key) {
    if (const Json& fromRole = valueAt(roleOf(project, player), key))
        return fromRole;
    if (!isVariable(key))
        return defaultOf(key.front().key);
    for (const std::string& behaviour : behavioursOf(project, player)) {
        if (const Json& setting = valueAt(itemJson(project, FileKind::Behaviour, behaviour), key))
            return setting;
    }
    return missing;
}

const Json& effectiveValue(const Project& project, const Json& player, const JsonPath& key) {
    const Json& own = valueAt(player, key);
    return own ? own : inheritedValue(project, player, key);
}

std::vector<std::string> behavioursOf(const Project& project, const Json& player) {
    std::vector<std::string> names;
    for (const Json& name : effectiveValue(project, player, {"behaviours"}).items)
        names.emplace_back(name.textOr());
    return names;
}

void setValue(Edit& edit, const PlayerOrRole& subject, const JsonPath& key, const Json& value) {
    writeValue(edit, subject, key, value);
    const std::string& property = key.front().key;
    const auto current = [&](const char* other) -> const Json& {
        return effectiveValue(subject.project, subject.json(), {other});
    };
    if (property == "frame")
        writeValue(edit, subject, {"animation"}, missing);
    if (property != "sprite" || sameValue(value, current("sprite")))
        return;
    writeValue(edit, subject, {"frame"}, missing);
    if (!itemJson(subject.project, FileKind::Sprite, value.textOr())["animations"][current("animation").textOr()])
        writeValue(edit, subject, {"animation"}, missing);
}

void revertValue(Edit& edit, const PlayerOrRole& subject, const JsonPath& key) {
    const Json& variables = subject.json()["vars"];
    const bool isLastVariable = isVariable(key) && variables.items.size() == 1 && variables.member(key.back().key);
    edit.remove(subject.file, subject.path / (isLastVariable ? parentOf(key) : key));
}

void addBehaviour(Edit& edit, const PlayerOrRole& subject, std::string_view behaviour) {
    std::vector<std::string> names = behavioursOf(subject.project, subject.json());
    if (std::ranges::count(names, foldCase(behaviour), foldCase) > 0)
        return;
    names.emplace_back(behaviour);
    setBehaviours(edit, subject, names);
}

void removeBehaviour(Edit& edit, const PlayerOrRole& subject, std::string_view behaviour) {
    const Project& project = subject.project;
    std::vector<std::string> names = behavioursOf(project, subject.json());
    std::erase(names, behaviour);
    setBehaviours(edit, subject, names);
    Json variables = subject.json()["vars"];
    const auto declares = [&](std::string_view name, const Json& variable) {
        return static_cast<bool>(itemJson(project, FileKind::Behaviour, name)["vars"][variable.key]);
    };
    const std::size_t dropped = std::erase_if(variables.items, [&](const Json& variable) {
        return declares(behaviour, variable) &&
               std::ranges::none_of(names, [&](const std::string& other) { return declares(other, variable); });
    });
    if (dropped > 0)
        edit.set(subject.file, subject.path / "vars", variables.items.empty() ? missing : variables);
}

std::string makeRole(Edit& edit, const PlayerOrRole& player) {
    const Json& own = player.json();
    const Json& oldRole = roleOf(player.project, own);
    Json role = oldRole ? oldRole : Json::object();
    for (const Json& member : own.items) {
        if (!objectSchema("role").field(member.key) || isPlacement(member.key) || member.key == "editor")
            continue;
        Json merged = member.key == "vars" && role["vars"] ? role["vars"] : member;
        for (const Json& variable : member.key == "vars" ? member.items : missing.items)
            merged.set(variable.key, variable);
        role.set(member.key, merged);
        edit.remove(player.file, player.path / member.key);
    }
    std::string name = freeItemName(player.project, FileKind::Role, own["name"].textOr());
    edit.writeJson(pathOf(FileKind::Role, name), role);
    edit.set(player.file, player.path / "role", Json::ofText(name));
    return name;
}

} // namespace footlight
