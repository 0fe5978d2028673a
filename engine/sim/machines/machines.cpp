#include "engine/sim/machines/machines.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/player_notes.h"
#include "engine/sim/code/interpreter.h"
#include "engine/sim/crowds/crowd_turns.h"
#include "engine/sim/input/input.h"
#include "engine/sim/machines/steps.h"
#include "engine/sim/machines/transitions.h"
#include "engine/sim/sequences/sequences.h"

namespace footlight {
namespace {

bool fits(const Runtime& runtime, const Cue& cue, const Event& event) {
    if (cue.trigger != event.trigger)
        return false;
    switch (event.trigger) {
    case Trigger::Press:
    case Trigger::Release: return changesButton(*runtime.world, cue.button, event);
    case Trigger::Click: return takesClick(runtime, cue, event);
    default: return cue.name == event.name || (event.met && (*runtime.world->code)[event.met].hasLabel(cue.name));
    }
}

[[gnu::always_inline]] inline bool holds(Runtime& runtime, const Cue& cue) {
    runtime.state = cue.source;
    return !cue.condition || run(runtime, cue.condition) != 0;
}

/// Enables the first of a state's own cues that fits, and says whether there was one.
bool enableIn(Runtime& runtime, const State& state, const Event& event) {
    if (!state.triggers.has(event.trigger))
        return false;
    for (const Cue& cue : state.cues) {
        if (fits(runtime, cue, event) && holds(runtime, cue)) {
            enable(runtime, cue);
            return true;
        }
    }
    return false;
}

/// Takes the cues that an event enables, and says whether there were any.
bool react(Runtime& runtime, const Event& event) {
    Machine& machine = *runtime.machine;
    const Chart& chart = runtime.chart();
    runtime.transitions.clear();
    if (event.trigger == Trigger::Done) {
        if (const ActiveState* active = machine.find(event.state); active && active->entrance == event.entrance)
            enableIn(runtime, chart[event.state], event);
    } else if (chart.triggers.has(event.trigger)) {
        for (const ActiveState& active : machine.active) {
            StateIndex index = chart[active.index].isLeaf() ? active.index : -1;
            while (index >= 0 && !enableIn(runtime, chart[index], event))
                index = chart[index].parent;
        }
    }
    if (runtime.transitions.empty())
        return false;
    takeTransitions(runtime);
    return true;
}

/// Enables the cues without `on` whose time has come, and says whether there were any.
[[gnu::always_inline]] inline bool enableEventless(Runtime& runtime) {
    const Machine& machine = *runtime.machine;
    const Chart& chart = runtime.chart();
    runtime.transitions.clear();
    for (const ActiveState& active : machine.active) {
        for (const Cue* cue : chart[active.index].eventless) {
            if (holds(runtime, *cue)) {
                enable(runtime, *cue);
                break;
            }
        }
    }
    return !runtime.transitions.empty();
}

[[gnu::noinline]] void settleFrom(Runtime& runtime, bool enabled) {
    std::optional<Event> current;
    std::size_t next = 0;
    for (int taken = 0; !runtime.actorIsGone(); enabled = !runtime.actorIsGone() && enableEventless(runtime)) {
        if (enabled) {
            takeTransitions(runtime);
        } else if (next == runtime.raised.size()) {
            break;
        } else {
            current = std::move(runtime.raised[next++]);
            runtime.payload = &current->payload;
            if (!react(runtime, *current))
                continue;
        }
        const Span cue = runtime.transitions[0].cue->json->span;
        const Site site{runtime.chart().file, {cue.begin, cue.begin + 1}};
        runtime.spendPasses(1, site);
        if (++taken > limits::cuesPerEvent)
            fault("these cues never settle: one event has led to more than %1 of them"_msg(limits::cuesPerEvent), site);
    }
    runtime.raised.clear();
}

/// Takes cues without `on`, and hears what was raised, until nothing more happens.
[[gnu::always_inline]] inline void settle(Runtime& runtime) {
    const bool enabled = !runtime.actorIsGone() && enableEventless(runtime);
    if (enabled || !runtime.raised.empty())
        settleFrom(runtime, enabled);
    runtime.payload = &Runtime::noPayload;
}

void fireTimer(Runtime& runtime, const Cue& cue) {
    // Leaving the state, or entering it again, overwrites this mark.
    constexpr int firing = never - 1;
    int& timer = runtime.machine->timers[cue.timer];
    timer = cue.trigger == Trigger::Every ? firing : never;
    runtime.transitions.clear();
    if (holds(runtime, cue)) {
        enable(runtime, cue);
        takeTransitions(runtime);
    }
    if (timer == firing && !runtime.actorIsGone())
        startTimer(runtime, cue);
    settle(runtime);
}

/// The first in document order; null if there are none.
Steps* dueSteps(Machine& machine, int turn) {
    Steps* first = nullptr;
    for (Steps& steps : machine.steps) {
        if (steps.dueTurn <= turn && (!first || steps.state < first->state))
            first = &steps;
    }
    return first;
}

/// Whatever begins during a turn is due in a later one, and whatever is left is no longer due.
[[gnu::noinline]] void serveWhatIsDue(Runtime& runtime) {
    Machine& machine = *runtime.machine;
    const int turn = runtime.turn();
    for (Steps* steps = dueSteps(machine, turn); steps && !runtime.actorIsGone(); steps = dueSteps(machine, turn)) {
        continueSteps(runtime, *steps);
        settle(runtime);
    }
    for (const Cue* cue : runtime.chart().timers) {
        if (machine.timers[cue->timer] <= turn && !runtime.actorIsGone())
            fireTimer(runtime, *cue);
    }
    machine.dueTurn = never;
    for (const int timer : machine.timers)
        machine.dueTurn = std::min(machine.dueTurn, timer);
    for (const Steps& steps : machine.steps)
        machine.dueTurn = std::min(machine.dueTurn, steps.dueTurn);
    runtime.unsettleActor();
}

[[gnu::noinline]] void runOtherUpdates(Runtime& runtime) {
    const Machine& machine = *runtime.machine;
    for (const ActiveState& active : machine.active) {
        const Routine update = runtime.chart()[active.index].update;
        if (update && active.index > machine.duties.firstUpdated && !runtime.actorIsGone()) {
            runtime.state = active.index;
            run(runtime, update);
        }
    }
}

[[gnu::always_inline]] inline void takeTurn(Runtime& runtime, Machine& machine) {
    runtime.machine = &machine;
    if (const Duties& duties = machine.duties; duties.firstUpdate && !runtime.actorIsGone()) {
        runtime.state = duties.firstUpdated;
        run(runtime, duties.firstUpdate);
        if (duties.hasMoreUpdates)
            runOtherUpdates(runtime);
    }
    if (machine.duties.hasEventlessCues || !runtime.raised.empty())
        settle(runtime);
    if (runtime.turn() >= machine.dueTurn)
        serveWhatIsDue(runtime);
}

[[gnu::always_inline]] inline void takeTurnOfPlayer(Runtime& runtime, Stage& stage, Slot slot) {
    runtime.clock = stage.clock;
    for (Machine& machine : std::span(runtime.becomePlayer(stage, slot).machines))
        takeTurn(runtime, machine);
    if (runtime.world->notes[slot].has(Trait::Unsettled))
        settleNote(*runtime.world, slot);
}

} // namespace

void assignCharts(Mind& mind, const Kind& kind, int clock) {
    mind.machines.resize(kind.charts.size());
    for (std::size_t i = 0; i < kind.charts.size(); ++i) {
        Machine& machine = mind.machines[i];
        const Chart& chart = *kind.charts[i];
        machine.chart = chart.id;
        machine.origin = clock;
        machine.dueTurn = never;
        machine.duties = {};
        machine.timers.assign(chart.timers.size(), never);
        machine.histories.assign(chart.historyCount, {});
    }
}

void settleMachine(Runtime& runtime) {
    settle(runtime);
}

void startMachines(Runtime& runtime, const Actor& actor) {
    if (runtime.world->code->hasSequences)
        beginSequences(runtime, actor);
    for (Machine& machine : runtime.turnTo(actor)) {
        if (runtime.actorIsGone())
            break;
        runtime.machine = &machine;
        enterInitialStates(runtime);
        settle(runtime);
    }
}

void endMachines(Runtime& runtime, const Actor& actor) {
    for (Machine& machine : runtime.turnTo(actor)) {
        runtime.machine = &machine;
        leaveAllStates(runtime);
        runtime.raised.clear();
    }
    if (runtime.world->code->hasSequences)
        endSequences(runtime, actor);
}

bool dispatch(Runtime& runtime, const Actor& actor, const Event& event) {
    bool taken = false;
    for (Machine& machine : runtime.turnTo(actor)) {
        runtime.machine = &machine;
        if (!runtime.chart().triggers.has(event.trigger) || runtime.actorIsGone())
            continue;
        runtime.payload = &event.payload;
        taken |= react(runtime, event);
        settle(runtime);
    }
    return taken;
}

void takeTurn(Runtime& runtime, const Actor& actor) {
    for (Machine& machine : runtime.turnTo(actor))
        takeTurn(runtime, machine);
}

void takeTurns(Runtime& runtime, Stage& stage, std::size_t first, std::size_t end) {
    const WorldState& world = *runtime.world;
    const int turn = world.quickCode ? stage.clock : never;
    for (std::size_t i = first; i < end; ++i) {
        if (const Slot slot = stage.turnOrder[i]; world.notes[slot].needsTurn(turn))
            takeTurnOfPlayer(runtime, stage, slot);
    }
}

void takeTurns(Runtime& runtime, Stage& stage) {
    ++stage.clock;
    if (!CrowdTurns::takeAll(runtime, stage))
        takeTurns(runtime, stage, 0, stage.turnOrder.size());
    takeTurn(runtime, {Owner::Kind::Director, &stage});
}

} // namespace footlight
