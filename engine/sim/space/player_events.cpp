#include "engine/sim/space/player_events.h"

#include "engine/sim/machines/machines.h"

#include <numeric>

namespace footlight {
namespace {

/// A shot that the first thing in its way has used up does not go on to hit the second.
bool callOffIfGone(Cast& cast, const PlayerEvent& queued) {
    const PlayerId other = toPlayer(queued.event.payload.other);
    if (queued.event.trigger != Trigger::Hit || !other || cast.exists(other))
        return false;
    std::erase_if(cast.needExtras(queued.slot).contacts,
                  [&](const Contact& contact) { return contact.other == other; });
    return true;
}

} // namespace

void dispatchPlayerEvents(Runtime& runtime) {
    WorldState& world = *runtime.world;
    // Sorting numbers, not the events themselves, keeps equals in order without the memory that a stable sort takes.
    const std::vector<PlayerEvent>& events = runtime.playerEvents;
    std::vector<std::uint32_t>& order = runtime.slots;
    order.resize(events.size());
    std::iota(order.begin(), order.end(), 0);
    const auto rank = [&](std::uint32_t i) {
        const Identity& player = world.cast.identities[events[i].slot];
        return std::tuple(events[i].moment, player.stage == world.stages[0].id ? 0 : player.stage, player.serial,
                          events[i].event.trigger, i);
    };
    if (!std::ranges::is_sorted(order, {}, rank))
        std::ranges::sort(order, {}, rank);
    for (auto next = order.begin(); next != order.end();) {
        const auto first = next;
        next = std::find_if(first + 1, order.end(),
                            [&](std::uint32_t i) { return events[i].moment != events[*first].moment; });
        const auto last =
            std::remove_if(first, next, [&](std::uint32_t i) { return callOffIfGone(world.cast, events[i]); });
        for (const std::uint32_t i : std::span(first, last))
            dispatch(runtime, {Owner::Kind::Player, &world.stageOf(events[i].slot), events[i].slot}, events[i].event);
    }
    runtime.playerEvents.clear();
}

} // namespace footlight
