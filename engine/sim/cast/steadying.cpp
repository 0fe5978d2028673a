#include "engine/sim/cast/steadying.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/scenes/scenes.h"

namespace footlight {
namespace {

constexpr double leeway = 1e-6;
constexpr std::size_t rowsFetchedAhead = 24;

/// One coordinate's move, and the two pixels on either side of where it has ended.
struct Step {
    Step(double from, int nudge, double to)
        : drawn(toPixel(from) + nudge), low(toPixel(to)), high(low + (to > low + leeway ? 1 : 0)),
          sign(to < from ? -1 : 1) {}

    /// How many pixels on it may be drawn.
    int fewest() const { return std::max(0, sign > 0 ? low - drawn : drawn - high); }
    int most() const { return sign > 0 ? high - drawn : drawn - low; }
    /// As near to the low pixel as it can be without going backwards.
    int usual() const { return sign > 0 ? fewest() : most(); }
    int nudgeAfter(int pixels) const { return std::clamp(drawn + sign * pixels, low, high) - low; }

    int drawn;
    int low;
    int high;
    int sign;
};

[[gnu::noinline, gnu::flatten]] Point nudgeAfterMove(Vec2 from, Point nudge, Vec2 to, bool diagonal) {
    // On whole pixels, as many games always are, there is only one place to be drawn at.
    if (to.x == toPixel(to.x) && to.y == toPixel(to.y))
        return {};
    const Step x(from.x, nudge.x, to.x);
    const Step y(from.y, nudge.y, to.y);
    if (!diagonal)
        return {x.nudgeAfter(x.usual()), y.nudgeAfter(y.usual())};
    const int pixels = std::max({std::min(x.usual(), y.most()), x.fewest(), y.fewest()});
    return {x.nudgeAfter(pixels), y.nudgeAfter(pixels)};
}

/// Both coordinates of a diagonal step in the same ticks.
void steadyWalkers(Cast& cast, Stage& stage) {
    const PropertyRow* const rows = cast.properties.data();
    Vec2* const previous = cast.previous.data();
    Point* const nudges = cast.nudges.data();
    bool hasNudges = false;
    const std::span<const Slot> players = stage.turnOrder;
    // Backwards, to meet first the rows that the phase before has left in the processor's cache.
    for (std::size_t i = players.size(); i-- > 0;) {
        if (i >= rowsFetchedAhead) {
            const Slot later = players[i - rowsFetchedAhead];
            __builtin_prefetch(rows + later);
            __builtin_prefetch(previous + later);
        }
        const Slot slot = players[i];
        const Vec2 to = rows[slot].position();
        const Vec2 from = std::exchange(previous[slot], to);
        const double width = std::fabs(to.x - from.x);
        // A falling player passes through 45 degrees, but does not stay there.
        const bool diagonal =
            width > 0 && std::fabs(width - std::fabs(to.y - from.y)) < leeway && !rows[slot].is(Property::Gravity);
        if (Point& nudge = nudges[slot]; diagonal || std::bit_cast<std::uint64_t>(nudge) != 0) [[unlikely]] {
            nudge = nudgeAfterMove(from, nudge, to, diagonal);
            hasNudges |= nudge != Point();
        }
    }
    stage.hasNudges = hasNudges;
}

/// A rider is drawn as far behind its true place as its carrier is, so that they step together.
void steadyRiders(WorldState& world, MotionMemory& memory) {
    Cast& cast = world.cast;
    memory.lags.resize(cast.identities.size());
    for (const MotionMemory::Ride& ride : memory.rides) {
        const Slot carrier = ride.carrier.slot;
        const Point pixel = pixelOf(world, carrier);
        memory.lags[carrier] = cast.properties[carrier].position() - Vec2{1.0 * pixel.x, 1.0 * pixel.y};
    }
    for (const MotionMemory::Ride& ride : memory.rides) {
        const Slot slot = ride.rider.slot;
        const PropertyRow& row = cast.properties[slot];
        if (!cast.exists(ride.rider) || !cast.exists(ride.carrier) || row.position() != cast.footings[slot].position)
            continue;
        const Vec2 lag{ride.heldBack ? 0 : memory.lags[ride.carrier.slot].x, memory.lags[ride.carrier.slot].y};
        cast.nudges[slot] = toPixel(row.position() - lag + Vec2{leeway, leeway}) - toPixel(row.position());
        world.stageOf(slot).hasNudges |= cast.nudges[slot] != Point();
        // A stack shares one lag, or it would lean a little more with each crate.
        const double own = row[Property::X] - pixelOf(world, slot).x;
        memory.lags[slot] = {row.is(Property::Vx) ? own : lag.x, lag.y};
    }
    memory.rides.clear();
}

} // namespace

void steadyPictures(Runtime& runtime) {
    WorldState& world = *runtime.world;
    for (Stage& stage : runningStages(world)) {
        if (stage.hasSprites || stage.hasCaptions)
            steadyWalkers(world.cast, stage);
    }
    if (!runtime.motion.rides.empty())
        steadyRiders(world, runtime.motion);
}

} // namespace footlight
