#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Its index among those of the player's sprite, or -1.
int findAnimation(const WorldState& world, Slot slot, std::string_view name);

Value getProperty(const WorldState& world, Slot slot, Property property);
/// The value must be of the property's type. One that the player cannot take is a fault.
void setProperty(WorldState& world, Slot slot, Property property, const Value& value);

/// Tells a scene what a new player's properties ask of it, and loads its sprite.
void noteProperties(WorldState& world, Stage& stage, Slot slot);
void setTile(Runtime& runtime, Slot slot, Point cell, double frame);

/// Moves every animation on by a tick, and queues the ends.
void advanceAnimations(Runtime& runtime, Stage& stage);

} // namespace footlight
