#pragma once

#include "engine/rehearsal/knowing/observer.h"
#include "engine/rehearsal/rehearsal.h"

/// Steered players that leave the world, or stick in a wall.
namespace footlight {

/// Lost if its box is wholly outside both its scene and the view; Stuck if it is blocked, and is in an obstacle.
std::optional<Finding::Kind> suspectMishap(WorldState& world, Slot slot);

/// Whether it lasts, with the game taking no notice. Many games let a hero fall off the screen, and then deal with it.
bool confirmMishap(const Knowledge& knowledge, const World& world, PlayerId player, Finding::Kind kind);

Diagnostic describeMishap(const World& world, PlayerId player, Finding::Kind kind);
/// Code that holds unless the player has the mishap; empty if code cannot name the player.
std::string codeAgainstMishap(const World& world, PlayerId player, Finding::Kind kind);

} // namespace footlight
