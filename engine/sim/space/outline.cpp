#include "engine/sim/space/outline.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/space/axis.h"

namespace footlight {
namespace {

double radiusOf(const Outline& outline) {
    return outline.round ? std::min(outline.box.width(), outline.box.height()) / 2 : 0;
}

/// Between what is left of each when its rounding is peeled off.
double distanceOfCores(const Outline& a, const Outline& b) {
    const Box first = a.box.grown(-radiusOf(a));
    const Box second = b.box.grown(-radiusOf(b));
    return Vec2{std::max({0.0, first.left - second.right, second.left - first.right}),
                std::max({0.0, first.top - second.bottom, second.top - first.bottom})}
        .length();
}

} // namespace

bool isRound(const WorldState& world, Slot slot) {
    if (const std::optional<Figure> figure = figureOf(world, slot))
        return figure->kind == Figure::Kind::Disc;
    const SpriteId sprite = world.cast.properties[slot].sprite();
    return sprite && world.game->sprites[sprite.index()].round && !tilesOf(world, slot) && !captionOf(world, slot);
}

bool overlap(const Outline& a, const Outline& b) {
    return a.box.grown(-contactSlack).overlaps(b.box) &&
           ((!a.round && !b.round) || distanceOfCores(a, b) < radiusOf(a) + radiusOf(b) - contactSlack);
}

bool overlapOnTheWay(const Outline& moving, Vec2 move, const Outline& still) {
    const auto at = [&](double share) { return Outline{moving.box.moved(move * share), moving.round}; };
    // The distance only falls and then rises, so the nearest place can be closed in on.
    constexpr int narrowings = 40;
    double low = 0;
    double high = 1;
    for (int i = 0; i < narrowings; ++i) {
        const double third = (high - low) / 3;
        if (distanceOfCores(at(low + third), still) < distanceOfCores(at(high - third), still))
            high -= third;
        else
            low += third;
    }
    return distanceOfCores(at(low), still) < radiusOf(moving) + radiusOf(still) - contactSlack;
}

} // namespace footlight
