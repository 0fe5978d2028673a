#include "engine/sim/machines/settling.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/following.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/code/functions.h"
#include "engine/sim/code/values.h"
#include "engine/sim/machines/machines.h"
#include "engine/sim/scenes/scenes.h"

namespace footlight {
namespace {

Actor actorOf(WorldState& world, Slot slot) {
    return {Owner::Kind::Player, &world.stageOf(slot), slot};
}

/// Paused scenes hear messages too, or a menu could not tell them what was chosen.
void deliver(Runtime& runtime, const SentMessage& message) {
    WorldState& world = *runtime.world;
    if (message.to) {
        if (world.cast.exists(message.to))
            dispatch(runtime, actorOf(world, message.to.slot), message.event);
    } else if (message.onlyTo.kind != CallOwner::Kind::Machine) {
        if (isPresent(world, message.onlyTo))
            dispatch(runtime, actorOf(runtime, message.onlyTo), message.event);
        return;
    } else {
        const Roster& roster = playersHearing(runtime, message.event.name);
        const std::vector<PlayerId>& listeners = roster.members;
        const std::size_t count = listeners.size();
        runtime.spendPasses(static_cast<long long>(roster.present), message.site);
        dispatch(runtime, gameActor(world), message.event);
        for (Stage& stage : world.stages) {
            // A listener that spawns another makes the list grow, and move.
            for (std::size_t i = 0; i < count; ++i) {
                const PlayerId listener = listeners[i];
                if (world.cast.exists(listener) && world.cast.identities[listener.slot].stage == stage.id)
                    dispatch(runtime, {Owner::Kind::Player, &stage, listener.slot}, message.event);
            }
            dispatch(runtime, {Owner::Kind::Director, &stage}, message.event);
        }
    }
    if (runtime.companion)
        runtime.companion->hear(runtime, message.event, message.to);
}

} // namespace

void send(Runtime& runtime, Symbol message, Value value, PlayerId to, const Site& site) {
    if (runtime.messages.size() >= limits::messages)
        fault("these messages never settle: more than %1 have been sent at once"_msg(limits::messages));
    WorldState& world = *runtime.world;
    if (world.observed)
        world.report.messages.push_back({message, runtime.self(), toJson(world, value)});
    runtime.messages.push_back(
        {{.trigger = Trigger::Message, .name = message, .payload = {std::move(value), toScalar(runtime.self())}},
         to,
         site});
}

void startPlayer(Runtime& runtime, Slot slot) {
    WorldState& world = *runtime.world;
    Identity& identity = world.cast.identities[slot];
    if (identity.life != Identity::Life::Spawned)
        return;
    identity.life = Identity::Life::Playing;
    const Actor actor = actorOf(world, slot);
    if (parentOf(world.cast, slot))
        followParent(world, *actor.stage, slot);
    if (identity.placedIndex < 0) {
        refreshCaption(runtime, *actor.stage, slot, true);
        // Wherever its spawner has put it since, it did not walk there.
        world.cast.previous[slot] = world.cast.properties[slot].position();
    }
    startMachines(runtime, actor);
}

void settlePhase(Runtime& runtime) {
    if (runtime.removed.empty() && runtime.spawned.empty() && runtime.messages.empty())
        return;
    WorldState& world = *runtime.world;
    std::size_t left = 0;
    std::size_t started = 0;
    std::size_t delivered = 0;
    while (true) {
        if (left < runtime.removed.size()) {
            const Slot slot = runtime.removed[left++];
            endMachines(runtime, actorOf(world, slot));
        } else if (started < runtime.spawned.size()) {
            startPlayer(runtime, runtime.spawned[started++]);
        } else if (delivered < runtime.messages.size()) {
            deliver(runtime, SentMessage(std::move(runtime.messages[delivered++])));
        } else {
            break;
        }
    }
    if (left > 0) {
        for (Stage& stage : world.stages)
            sweepPlayers(runtime, stage, left);
    }
    runtime.removed.clear();
    runtime.spawned.clear();
    runtime.messages.clear();
}

} // namespace footlight
