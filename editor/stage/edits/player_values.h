#pragma once

#include "editor/document/edit.h"
#include "engine/project/inheritance.h"
#include "engine/project/views.h"

/// Changes what a player or a role has. A key is a property, as {"x"}, or an `OwnerView::variablePath`.
namespace footlight {

/// A player or a role, in the version of the game that an edit starts from.
struct PlayerOrRole {
    const Project& project;
    const std::string& file;
    JsonPath path; ///< Empty for a role.

    const Json& json() const;
    Inheritance values() const { return {project, json()}; }
};

/// What it would have without a value of its own, the default included.
const Json& inheritedValue(const Inheritance& player, const JsonPath& key);
/// As its list spells them, those that the game lacks included.
std::vector<std::string> behaviourNames(const Inheritance& player);

/// Leaves out what is inherited anyway, and drops what the new value makes wrong, such as another sprite's animation.
/// Missing means none.
void setValue(Edit& edit, const PlayerOrRole& subject, const JsonPath& key, const Json& value);
void revertValue(Edit& edit, const PlayerOrRole& subject, const JsonPath& key);

/// The behaviour must be in the game by the time the edit is committed.
void addBehaviour(Edit& edit, const PlayerOrRole& subject, std::string_view behaviour);
/// Its settings go with it.
void removeBehaviour(Edit& edit, const PlayerOrRole& subject, std::string_view behaviour);
/// Whether a role can hold a player's value of this key. It cannot hold its name or its place.
bool belongsInRole(std::string_view key);
/// Whether a player's object of this key adds to its role's, and does not take its place.
bool isInheritedByName(std::string_view key);
/// What declares a variable with an override's value. The override may leave out fields, and name assets by plain text.
Json overridden(const Json& declared, const Json& value);
/// Moves all but the player's name and place into a new role, and gives the role's name.
std::string makeRole(Edit& edit, const PlayerOrRole& player);

} // namespace footlight
