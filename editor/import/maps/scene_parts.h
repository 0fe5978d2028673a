#pragma once

#include "engine/base/geometry.h"
#include "engine/project/views.h"

#include <array>
#include <map>

/// The parts of a scene that comes from a map, as values to change.
namespace footlight::importing {

using PartKind = SceneObject::Kind;
/// Those that have names and ids, as walls do not.
inline constexpr std::array namedKinds{PartKind::Player, PartKind::Zone, PartKind::Portal};

std::string listKeyOf(PartKind kind);
/// Null if the object has no such member.
Json* memberOf(Json& object, std::string_view key);
/// It must not have one yet. Unlike `Json::set`, this does not look.
void addMember(Json& object, std::string_view key, Json value);
void removeMember(Json& object, std::string_view key);
/// Empty if the scene has no such list.
std::span<Json> partsOf(Json& scene, PartKind kind);

/// What the map knows a player, a zone or a portal by. Empty for one that was made here.
std::string_view sourceIdOf(const Json& part);
void setSourceId(Json& part, std::string_view id);

/// A text that stands for the name of the part with this id, until the game has given it one.
Json referenceTo(std::string_view id);
/// Gives each such text within a value its name, or makes it empty.
void resolveReferences(Json& value, const std::map<std::string, std::string, std::less<>>& namesById);

/// With their paths.
void moveParts(Json& scene, Point by);

/// Gives each name once.
class NamePool {
public:
    /// `wanted` if it is free, else "wanted_2", "wanted_3" and so on.
    std::string take(const std::string& wanted);

private:
    std::map<std::string, int> lastNumbers_;
};

} // namespace footlight::importing
