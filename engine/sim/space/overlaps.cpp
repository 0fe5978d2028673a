#include "engine/sim/space/overlaps.h"

#include "engine/sim/space/outline.h"

namespace footlight {
namespace {

/// `visitor` is the player whose outline it is, if any.
bool overlaps(const WorldState& world, Touched touched, const Outline& outline, Slot visitor) {
    const bool round = isRound(world, touched.slot);
    const bool climbs = visitor != noSlot && world.cast.properties[visitor].is(Property::Blocked) &&
                        tileSetOf(world, touched.slot).hasSlopes;
    const double middle = outline.box.centre().x;
    bool found = false;
    forEachTouchedPart(world, touched, outline.box, [&](const Obstacle& part, Solidity solidity) {
        // The corners of one that stands on a slope are in the ground, which meets it only by stopping it.
        if (climbs && solidity == Solidity::Whole)
            return;
        const bool bears = climbs && solidity == Solidity::Top && part.isRamp();
        found |= overlap(Outline{part.reachingInto(bears ? Box{middle, 0, middle, 0} : outline.box), round}, outline);
    });
    return found;
}

} // namespace

bool overlaps(const WorldState& world, Slot slot, const Box& area) {
    return overlaps(world, {slot}, {area}, noSlot);
}

bool overlap(const WorldState& world, Slot slot, Touched other) {
    if (!tilesOf(world, slot))
        return overlaps(world, other, {boxOf(world, slot), isRound(world, slot)}, slot);
    if (!tilesOf(world, other.slot))
        return overlap(world, other.slot, {slot});
    bool found = false;
    forEachTouchedPart(world, {slot}, boxOf(world, other.slot), [&](const Obstacle& part, Solidity) {
        found = found || overlaps(world, other, {part.box}, noSlot);
    });
    return found;
}

std::optional<Box> partAt(const WorldState& world, Touched touched, Vec2 point) {
    const Box area{point.x, point.y, point.x, point.y};
    std::optional<Box> found;
    forEachTouchedPart(world, touched, area.grown(contactSlack), [&](const Obstacle& part, Solidity) {
        if (part.reachingInto(area).contains(point))
            found = part.box;
    });
    return found;
}

} // namespace footlight
