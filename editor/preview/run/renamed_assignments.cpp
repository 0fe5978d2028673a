#include "editor/preview/run/renamed_assignments.h"

#include "engine/cues/code.h"
#include "engine/project/name_kinds.h"

#include <algorithm>

namespace footlight {
namespace {

using NameSet = std::set<std::string_view>;

/// A run is in no file that a rename could rewrite. But where one name has gone and one has come, that was a rename,
/// or the undoing of one.
void follow(std::string& name, const NameSet& before, const NameSet& now) {
    if (!before.contains(name) || now.contains(name) || before.size() != now.size())
        return;
    std::vector<std::string_view> added;
    std::ranges::set_difference(now, before, std::back_inserter(added));
    if (added.size() == 1)
        name = added.front();
}

void followItem(std::string& name, FileKind kind, const Game& before, const Game& now) {
    const auto namesIn = [kind](const Game& game) {
        NameSet names;
        for (const Item& item : game.project.items(kind))
            names.insert(item.name);
        return names;
    };
    follow(name, namesIn(before), namesIn(now));
}

NameSet fieldsOf(Type record) {
    NameSet names;
    for (const RecordField& field : recordFields(record))
        names.insert(field.name);
    return names;
}

/// The assets and the fields that a value names.
void followWithin(Json& value, Type oldType, Type type, const Game& before, const Game& now) {
    if (type.isAsset() && value.is(Json::Kind::Text)) {
        followItem(value.text, *fileKindOf(namesOf(type)), before, now);
    } else if (type.isList() && oldType.isList() && type.base != Type::Base::Number) {
        for (Json& item : value.items)
            followWithin(item, oldType.item(), type.item(), before, now);
    } else if (type.isRecord() && oldType.isRecord()) {
        for (Json& member : value.items) {
            const RecordField* oldField = findField(oldType, member.key);
            follow(member.key, fieldsOf(oldType), fieldsOf(type));
            if (const RecordField* field = findField(type, member.key); field && oldField)
                followWithin(member, oldField->type, field->type, before, now);
        }
    }
}

/// Of players or of variables.
NameSet namesAmong(const Game& game, const auto& things) {
    NameSet names;
    for (const auto& thing : things)
        names.insert(game.nameOf(thing.name));
    return names;
}

struct Candidate {
    Symbol name;
    const Kind* kind;
};

/// The players of its scene, or else the roles, and then all parts.
std::vector<Candidate> castingsOf(const Game& game, const Assignment& assignment) {
    std::vector<Candidate> found;
    const auto add = [&](const std::vector<Casting>& castings) {
        for (const Casting& casting : castings)
            found.push_back({casting.name, casting.kind});
    };
    const SceneId scene = game.findScene(assignment.scene);
    add(scene ? game.code->scenes[scene.index()].players : game.code->roles);
    std::ranges::for_each(game.code->parts, add);
    return found;
}

Type typeOf(const Game& game, const Kind& kind, const std::string& member) {
    if (const Variable* variable = kind.variable(game.code->symbols.find(member)))
        return variable->type;
    const PropertyInfo* property = findProperty(member);
    return property ? property->type : Type();
}

/// Null if the game has no such owner.
const Kind* kindOfOwner(const Game& game, const Assignment& assignment) {
    if (assignment.owner == Assignment::gameOwner)
        return game.code->game;
    if (const SceneId scene = game.findScene(assignment.scene); assignment.owner == Assignment::sceneOwner)
        return scene ? game.code->scenes[scene.index()].director : nullptr;
    const std::vector<Candidate> castings = castingsOf(game, assignment);
    const auto found = std::ranges::find(castings, game.code->symbols.find(assignment.owner), &Candidate::name);
    return found == castings.end() ? nullptr : found->kind;
}

} // namespace

Assignment followRenames(Assignment assignment, const Game& before, const Game& now) {
    const Kind* oldKind = kindOfOwner(before, assignment);
    const NameSet oldOwners = namesAmong(before, castingsOf(before, assignment));
    followItem(assignment.scene, FileKind::Scene, before, now);
    const NameSet newOwners = namesAmong(now, castingsOf(now, assignment));
    follow(assignment.owner, oldOwners, newOwners);
    const Kind* newKind = kindOfOwner(now, assignment);
    if (!oldKind || !newKind)
        return assignment;
    const Type oldType = typeOf(before, *oldKind, assignment.member);
    follow(assignment.member, namesAmong(before, oldKind->variables), namesAmong(now, newKind->variables));

    const Type type = typeOf(now, *newKind, assignment.member);
    followWithin(assignment.value, oldType, type, before, now);
    if (type == Type::Base::Player)
        follow(assignment.value.text, oldOwners, newOwners);
    return assignment;
}

} // namespace footlight
