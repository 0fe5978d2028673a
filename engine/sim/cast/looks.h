#pragma once

#include "engine/image/figure.h"
#include "engine/image/slices.h"
#include "engine/sim/state.h"

/// The properties that few players have, which are kept apart from their rows.
namespace footlight {

/// Null if they all have their defaults.
inline const LookRow* findLook(const WorldState& world, Slot slot) {
    const Extras* extras = world.cast.extrasOf(slot);
    return extras ? extras->look.get() : nullptr;
}

inline const LookRow& lookOf(const WorldState& world, Slot slot) {
    const LookRow* look = findLook(world, slot);
    return look ? *look : defaultLook();
}

/// A property that is stored as one number, in the player's row or in its look.
inline double storedNumber(const WorldState& world, Slot slot, Property property) {
    return isLook(property) ? lookOf(world, slot)[property] : world.cast.properties[slot][property];
}
/// Only stores it. `setProperty` also does what follows from the change.
void storeNumber(WorldState& world, Slot slot, Property property, double value);

// For a player whose look asks for a shape, or for stretching. Most have no look, and are spared the call.
std::optional<Figure> figureOf(const WorldState& world, Slot slot, const LookRow& look);
std::optional<Slices> slicesOf(const WorldState& world, Slot slot, const LookRow& look);

/// Nothing unless the player shows a shape. Text and tiles come before a shape, and a shape before a sprite.
inline std::optional<Figure> figureOf(const WorldState& world, Slot slot) {
    const LookRow* look = findLook(world, slot);
    return look && look->is(Property::Shape) ? figureOf(world, slot, *look) : std::nullopt;
}
/// Nothing unless the player shows one frame of a sprite, and has `stretch`.
inline std::optional<Slices> slicesOf(const WorldState& world, Slot slot) {
    const LookRow* look = findLook(world, slot);
    return look && look->is(Property::Stretch) ? slicesOf(world, slot, *look) : std::nullopt;
}
/// The sprite in the player's variant, if it has one of that name. Null as for `spriteOf`.
const Sprite* variantOf(const WorldState& world, Slot slot);

} // namespace footlight
