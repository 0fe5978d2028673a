#pragma once

#include "engine/image/tile_cell.h"
#include "engine/sim/runtime.h"

namespace footlight {

/// Null if it plays none.
inline const Animation* animationOf(const WorldState& world, const PropertyRow& row) {
    const auto index = static_cast<int>(row[Property::Animation]);
    return index < 0 ? nullptr : &world.game->sprites[row.sprite().index()].animations[index];
}

/// `edge` is Left, Right, Top or Bottom.
inline double edgeOf(const Box& box, Property edge) {
    return edge == Property::Left    ? box.left
           : edge == Property::Right ? box.right
           : edge == Property::Top   ? box.top
                                     : box.bottom;
}

/// Its index among those of the player's sprite, or -1.
int findAnimation(const WorldState& world, Slot slot, std::string_view name);

Value getProperty(const WorldState& world, Slot slot, Property property);
/// The value must be of the property's type. One that the player cannot take is a fault.
void setProperty(WorldState& world, Slot slot, Property property, const Value& value);

[[noreturn]] void motionIsTooLarge(const WorldState& world, Slot slot);

inline bool hasFiniteMotion(const PropertyRow& row) {
    // Zero times any finite number is zero, so one test serves for all four.
    return row[Property::X] * 0 + row[Property::Y] * 0 + row[Property::Vx] * 0 + row[Property::Vy] * 0 == 0;
}

/// A fault if moving has left a player's position or speed not finite.
inline void requireFiniteMotion(const WorldState& world, Slot slot) {
    if (!hasFiniteMotion(world.cast.properties[slot]))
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
