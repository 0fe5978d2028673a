#include "editor/preview/run/trail.h"

#include "engine/draw/draw.h"
#include "engine/draw/zoom.h"
#include "engine/sim/replay.h"

namespace footlight {
namespace {

constexpr double secondsBefore = 1;
constexpr double secondsAfter = 1.5;
constexpr double ghostsPerSecond = 10;

} // namespace

Trail drawTrail(const Recording& recording, const World& world, PlayerId player, Frame& frame) {
    const double rate = world.game()->tickRate;
    const int now = world.tick();
    const int last = now + toPixel(secondsAfter * rate);
    const int spacing = std::max(1, toPixel(rate / ghostsPerSecond));
    const Point corner = world.viewCorner(player);
    const int factor = world.zoomOf(player);
    const auto drawGhost = [&](const World& moment, double opacity) {
        for (Zoom zoom(frame.pixels(), frame.size(), factor, Zoom::Beneath::Shows); zoom.beginPass(); zoom.endPass())
            drawPlayer(moment, player, corner, opacity, zoom.frame());
    };
    const Rect present = world.pictureBounds(player);
    // Ghosts of a backdrop or a tile map would hide everything.
    const bool hasGhosts = 4 * present.size().area() < frame.size().dividedUp(factor).area() &&
                           !world.number(player, Property::RepeatX) && !world.number(player, Property::RepeatY);

    Trail trail;
    Rect lastGhost;
    World other = recording.at(now - toPixel(secondsBefore * rate));
    for (;; stepWith(other, recording.take().input)) {
        const int tick = other.tick();
        if (other.exists(player)) {
            const Vec2 point = (other.box(player).centre() - Vec2{1.0 * corner.x, 1.0 * corner.y}) * factor;
            if (tick <= now)
                trail.past.push_back(point);
            if (tick >= now)
                trail.future.push_back(point);
            const Rect bounds = other.pictureBounds(player);
            if (hasGhosts && tick % spacing == 0 && bounds != present && other.number(player, Property::Visible) &&
                std::exchange(lastGhost, bounds) != bounds)
                drawGhost(other, tick < now ? 0.2 : 0.4);
        }
        if (tick >= last || other.status() != World::Status::Playing)
            break;
    }
    if (!lastGhost.empty() && world.number(player, Property::Visible))
        drawGhost(world, 1);
    return trail;
}

} // namespace footlight
