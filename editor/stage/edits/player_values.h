#pragma once

#include "editor/document/edit.h"
#include "engine/project/project.h"

/// What a player or a role has, and where it gets it from. A key is a property, as {"x"}, or a variable, as
/// {"vars", "speed"}.
namespace footlight {

/// A player or a role, in the version of the game that an edit starts from.
struct PlayerOrRole {
    const Project& project;
    const std::string& file;
    JsonPath path; ///< Empty for a role.

    const Json& json() const;
};

/// Missing if it has none.
const Json& roleOf(const Project& project, const Json& player);
/// What it would have without a value of its own: its role's, else a behaviour's, else the default.
const Json& inheritedValue(const Project& project, const Json& player, const JsonPath& key);
const Json& effectiveValue(const Project& project, const Json& player, const JsonPath& key);
std::vector<std::string> behavioursOf(const Project& project, const Json& player);

/// Leaves out what is inherited anyway, and drops what the new value makes wrong, such as another sprite's animation.
/// Missing means none.
void setValue(Edit& edit, const PlayerOrRole& subject, const JsonPath& key, const Json& value);
void revertValue(Edit& edit, const PlayerOrRole& subject, const JsonPath& key);

/// The behaviour must be in the game by the time the edit is committed.
void addBehaviour(Edit& edit, const PlayerOrRole& subject, std::string_view behaviour);
/// Its settings go with it.
void removeBehaviour(Edit& edit, const PlayerOrRole& subject, std::string_view behaviour);
/// Moves all but the player's name and place into a new role, and gives the role's name.
std::string makeRole(Edit& edit, const PlayerOrRole& player);

} // namespace footlight
