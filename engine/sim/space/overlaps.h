#pragma once

#include "engine/sim/space/tile_parts.h"

/// Whether players overlap, tile by tile where they have tiles.
namespace footlight {

/// A player, or only those of its tiles that have a tag.
struct Touched {
    Slot slot = noSlot;
    Symbol tag{};
};

/// Calls `visit` with each part that counts for contacts and may touch the area, and with how solid it is. A solid
/// layer's tiles that stop nobody count only by their tags.
void forEachTouchedPart(const WorldState& world, Touched touched, const Box& area, auto&& visit) {
    const Solidity whole = world.cast.properties[touched.slot].solidity();
    if (!tilesOf(world, touched.slot)) {
        visit(Obstacle{boxOf(world, touched.slot)}, whole);
        return;
    }
    const auto namesLayer = [&](Symbol tag) { return world.cast.identities[touched.slot].matches(*world.code, tag); };
    forEachTilePart(world, touched.slot, area, [&](const Obstacle& part, Solidity solidity) {
        if (touched.tag ? part.tile && part.tile->hasTag(touched.tag)
                        : solidity != Solidity::None || whole == Solidity::None ||
                              std::ranges::any_of(part.tile->tags, namesLayer))
            visit(part, solidity);
    });
}

bool overlaps(const WorldState& world, Slot slot, const Box& area);
bool overlap(const WorldState& world, Slot slot, Touched other);
/// The box of the part that holds a point, if any does.
std::optional<Box> partAt(const WorldState& world, Touched touched, Vec2 point);

} // namespace footlight
