#pragma once

#include "engine/image/tile_cell.h"
#include "engine/sim/runtime.h"

namespace footlight {

/// Its index among those of the player's sprite, or -1.
int findAnimation(const WorldState& world, Slot slot, std::string_view name);

Value getProperty(const WorldState& world, Slot slot, Property property);
/// The value must be of the property's type. One that the player cannot take is a fault.
void setProperty(WorldState& world, Slot slot, Property property, const Value& value);

[[noreturn]] void motionIsTooLarge(const WorldState& world, Slot slot);

/// A fault if moving has left a player's position or speed not finite.
inline void requireFiniteMotion(const WorldState& world, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    // Zero times any finite number is zero, so one test serves for all four.
    if (row[Property::X] * 0 + row[Property::Y] * 0 + row[Property::Vx] * 0 + row[Property::Vy] * 0 != 0)
        motionIsTooLarge(world, slot);
}

/// Tells a scene what a new player's properties ask of it, and loads its sprite.
void noteProperties(WorldState& world, Stage& stage, Slot slot);
/// A fault if no player may have so many.
void limitTiles(Size size);
Value tileRow(const TileMap& tiles, int row);
/// Without an orientation, a cell that keeps its frame keeps that too.
void setTile(Runtime& runtime, Slot slot, Point cell, double frame, std::optional<Orientation> orientation = {});

/// Moves every animation on by a tick, and queues the ends.
void advanceAnimations(Runtime& runtime, Stage& stage);

} // namespace footlight
