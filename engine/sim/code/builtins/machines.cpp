// States, messages and time.

#include "engine/base/limits.h"
#include "engine/cues/state_query.h"
#include "engine/sim/code/calls.h"
#include "engine/sim/machines/settling.h"

namespace footlight {

bool builtin::in(const Call& call) {
    const StateQuery query = StateQuery::ofArgument(call.whole(1));
    if (const auto* own = std::get_if<StateIndex>(&query.state))
        return call.runtime.machine->find(*own) != nullptr;
    const Mind& mind =
        call.isPlayer(0) ? call.world.cast.minds[call.player(0)] : call.runtime.mindOf(call.runtime.actor);
    return std::ranges::any_of(mind.machines, [&](const Machine& machine) {
        return std::ranges::any_of(machine.active, [&](const ActiveState& active) {
            return call.world.chartOf(machine)[active.index].name == std::get<Symbol>(query.state);
        });
    });
}

void builtin::send(const Call& call) {
    footlight::send(call.runtime, {call.whole(1)}, call.value(2), call.addressee(), call.site());
}

void builtin::raise(const Call& call) {
    Runtime& runtime = call.runtime;
    // Another's machine is running, so the function's owner must wait its turn to hear.
    if (const CallOwner owner = runtime.stack.top().owner; owner.kind != CallOwner::Kind::Machine) {
        footlight::send(runtime, {call.whole(0)}, call.value(1), runtime.self(), call.site());
        runtime.messages.back().onlyTo = owner;
        return;
    }
    if (runtime.raised.size() >= limits::messages)
        fault("these messages never settle: more than %1 have been sent at once"_msg(limits::messages));
    runtime.raised.push_back(
        {.trigger = Trigger::Message, .name = {call.whole(0)}, .payload = {call.value(1), toScalar(runtime.self())}});
}

Value builtin::arg(const Call& call) {
    return call.runtime.payload->arg;
}

PlayerId builtin::other(const Call& call) {
    return toPlayer(call.runtime.payload->other);
}

double builtin::tick(const Call& call) {
    return call.world.tick;
}

double builtin::stateTicks(const Call& call) {
    const Runtime& runtime = call.runtime;
    if (!runtime.machine)
        return 0;
    if (const ActiveState* active = runtime.machine->find(runtime.state))
        return runtime.turn() - active->enteredAt;
    return std::ranges::find(runtime.turnsOfLeft, runtime.state, &std::pair<StateIndex, int>::first)->second;
}

Wait builtin::wait(const Call& call) {
    return {wholeTurns(call.number(0))};
}

/// One turn of the loop that the compiler makes of a tween.
Wait builtin::tween(const Call&) {
    return {};
}

} // namespace footlight
