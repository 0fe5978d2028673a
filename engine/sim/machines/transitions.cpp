#include "engine/sim/machines/transitions.h"

#include "engine/sim/code/interpreter.h"
#include "engine/sim/machines/steps.h"

namespace footlight {
namespace {

using StateKind = State::Kind;

void runIn(Runtime& runtime, StateIndex state, Routine routine) {
    if (routine) {
        runtime.state = state;
        run(runtime, routine);
    }
}

/// What a history stands for now.
const std::vector<StateIndex>& recalled(const Machine& machine, const State& history) {
    const std::vector<StateIndex>& remembered = machine.histories[history.history];
    return remembered.empty() ? history.initial : remembered;
}

bool allWithin(const Runtime& runtime, std::span<const StateIndex> targets, StateIndex outer) {
    const Chart& chart = runtime.chart();
    return std::ranges::all_of(targets, [&](StateIndex target) {
        return chart[target].isHistory() ? allWithin(runtime, recalled(*runtime.machine, chart[target]), outer)
                                         : chart.within(target, outer);
    });
}

StateIndex domainOf(const Runtime& runtime, const Cue& cue) {
    if (cue.targets.empty())
        return -1;
    const Chart& chart = runtime.chart();
    StateIndex domain = cue.reenter ? std::max(0, chart[cue.source].parent) : cue.source;
    while (domain > 0 && (chart[domain].kind != StateKind::Compound || !allWithin(runtime, cue.targets, domain)))
        domain = chart[domain].parent;
    return domain;
}

void remember(Runtime& runtime, StateIndex index) {
    Machine& machine = *runtime.machine;
    const Chart& chart = runtime.chart();
    for (const StateIndex history : chart[index].histories) {
        std::vector<StateIndex>& remembered = machine.histories[chart[history].history];
        remembered.clear();
        for (const ActiveState& active : machine.active) {
            const State& state = chart[active.index];
            if (chart[history].kind == StateKind::DeepHistory ? state.isLeaf() && chart.within(active.index, index)
                                                              : state.parent == index)
                remembered.push_back(active.index);
        }
    }
}

void leaveState(Runtime& runtime, std::size_t position) {
    Machine& machine = *runtime.machine;
    const StateIndex index = machine.active[position].index;
    const State& state = runtime.chart()[index];
    if (const auto steps = state.steps ? std::ranges::find(machine.steps, index, &Steps::state) : machine.steps.end();
        steps != machine.steps.end()) {
        cancelWaits(*runtime.world, *steps);
        dropSteps(runtime, *steps);
    }
    runIn(runtime, index, state.leave);
    if (state.hasTimers()) {
        for (const Cue& cue : state.cues) {
            if (cue.timer >= 0)
                machine.timers[cue.timer] = never;
        }
    }
    runtime.turnsOfLeft.emplace_back(index, runtime.turn() - machine.active[position].enteredAt);
    machine.active.erase(machine.active.begin() + static_cast<std::ptrdiff_t>(position));
}

bool isFinished(const Runtime& runtime, StateIndex index) {
    const Machine& machine = *runtime.machine;
    const Chart& chart = runtime.chart();
    const State& state = chart[index];
    if (state.kind == StateKind::Parallel)
        return std::ranges::all_of(state.children, [&](StateIndex region) { return isFinished(runtime, region); });
    if (state.kind == StateKind::Final)
        return machine.find(index) != nullptr;
    return std::ranges::any_of(
        state.children, [&](StateIndex child) { return chart[child].kind == StateKind::Final && machine.find(child); });
}

void reachFinal(Runtime& runtime, const State& state) {
    const Chart& chart = runtime.chart();
    StateIndex outer = state.parent;
    if (chart[outer].kind == StateKind::Compound) {
        queueDone(runtime, outer);
        outer = chart[outer].parent;
    }
    for (; outer >= 0 && chart[outer].kind == StateKind::Parallel && isFinished(runtime, outer);
         outer = chart[outer].parent)
        queueDone(runtime, outer);
}

void enterState(Runtime& runtime, StateIndex index, const Cue* cause) {
    Machine& machine = *runtime.machine;
    const State& state = runtime.chart()[index];
    auto position = machine.active.end();
    while (position != machine.active.begin() && position[-1].index > index)
        --position;
    machine.active.insert(position, {index, runtime.turn(), ++machine.entrances});
    if (runtime.world->observed) {
        const std::string& file = runtime.chart().file->path();
        runtime.world->report.entered.push_back(
            {runtime.owner(),
             {runtime.world->code->symbols[state.name], {file, state.json->span}, state.isLeaf()},
             cause ? SourceRef{file, cause->json->span} : SourceRef()});
    }
    runIn(runtime, index, state.enter);
    if (state.hasTimers()) {
        for (const Cue& cue : state.cues) {
            if (cue.timer >= 0)
                startTimer(runtime, cue);
        }
    }
    if (state.steps)
        beginSteps(runtime, index);
    if (state.kind == StateKind::Final)
        reachFinal(runtime, state);
}

/// Gathers the states to enter, once the old ones have been left.
class Entry {
public:
    explicit Entry(Runtime& runtime)
        : runtime_(runtime), machine_(*runtime.machine), chart_(runtime.chart()), states_(runtime.entering) {
        states_.clear();
    }

    /// Adds the targets, and what lies between them and `outer`.
    void addBelow(StateIndex outer, std::span<const StateIndex> targets) {
        for (const StateIndex target : targets)
            addWithDescendants(target);
        for (const StateIndex target : targets) {
            for (StateIndex above = chart_[target].parent; above > outer; above = chart_[above].parent) {
                add(above);
                addRegions(above);
            }
        }
    }

    void addWithDescendants(StateIndex index) {
        const State& state = chart_[index];
        if (state.isHistory()) {
            addBelow(state.parent, recalled(machine_, state));
            return;
        }
        add(index);
        addBelow(index, state.initial);
        addRegions(index);
    }

    void addRegions(StateIndex index) {
        if (chart_[index].kind != StateKind::Parallel)
            return;
        for (const StateIndex region : chart_[index].children) {
            const auto isInRegion = [&](StateIndex state) { return state == region || chart_.within(state, region); };
            if (!machine_.find(region) && std::ranges::none_of(states_, isInRegion))
                addWithDescendants(region);
        }
    }

    void enter() {
        std::ranges::sort(states_);
        for (const StateIndex index : states_) {
            const auto cause = std::ranges::find_if(runtime_.transitions, [&](const Transition& transition) {
                return transition.domain >= 0 && chart_.within(index, transition.domain);
            });
            enterState(runtime_, index, cause == runtime_.transitions.end() ? nullptr : cause->cue);
        }
        planTurns(runtime_);
    }

private:
    void add(StateIndex index) {
        if (!machine_.find(index) && std::ranges::find(states_, index) == states_.end())
            states_.push_back(index);
    }

    Runtime& runtime_;
    Machine& machine_;
    const Chart& chart_;
    std::vector<StateIndex>& states_;
};

} // namespace

void enable(Runtime& runtime, const Cue& cue) {
    const StateIndex domain = domainOf(runtime, cue);
    if (runtime.transitions.empty()) {
        runtime.transitions.push_back({&cue, domain});
        return;
    }
    const Chart& chart = runtime.chart();
    const auto conflicts = [&](const Transition& other) {
        return domain >= 0 && other.domain >= 0 &&
               (domain == other.domain || chart.within(domain, other.domain) || chart.within(other.domain, domain));
    };
    for (const Transition& other : runtime.transitions) {
        if (other.cue == &cue || (conflicts(other) && !chart.within(cue.source, other.cue->source)))
            return;
    }
    std::erase_if(runtime.transitions, conflicts);
    runtime.transitions.push_back({&cue, domain});
}

void takeTransitions(Runtime& runtime) {
    Machine& machine = *runtime.machine;
    const Chart& chart = runtime.chart();
    const auto isLeft = [&](StateIndex index) {
        return std::ranges::any_of(runtime.transitions, [&](const Transition& transition) {
            return transition.domain >= 0 && chart.within(index, transition.domain);
        });
    };
    runtime.turnsOfLeft.clear();
    if (chart.historyCount > 0) {
        for (const ActiveState& active : machine.active) {
            if (isLeft(active.index))
                remember(runtime, active.index);
        }
    }
    for (std::size_t position = machine.active.size(); position-- > 1;) {
        if (isLeft(machine.active[position].index))
            leaveState(runtime, position);
    }
    for (const Transition& transition : runtime.transitions) {
        const Cue& cue = *transition.cue;
        if (runtime.world->observed)
            runtime.world->report.cues.push_back({runtime.owner(), {chart.file->path(), cue.json->span}});
        runIn(runtime, cue.source, cue.actions);
    }
    // Most cues go from one plain state to another beside it, which needs no search.
    if (const auto [cue, domain] = runtime.transitions[0];
        runtime.transitions.size() == 1 && cue->targets.size() == 1) {
        const State& target = chart[cue->targets[0]];
        if (target.isLeaf() && target.parent == domain && chart[domain].kind == StateKind::Compound) {
            enterState(runtime, cue->targets[0], cue);
            planTurns(runtime);
            return;
        }
    }
    Entry entry(runtime);
    for (const Transition& transition : runtime.transitions) {
        if (transition.domain >= 0) {
            entry.addBelow(transition.domain, transition.cue->targets);
            entry.addRegions(transition.domain);
        }
    }
    entry.enter();
}

void enterInitialStates(Runtime& runtime) {
    runtime.transitions.clear();
    Entry entry(runtime);
    entry.addWithDescendants(0);
    entry.enter();
}

void planTurns(Runtime& runtime) {
    Machine& machine = *runtime.machine;
    machine.duties = {};
    for (const ActiveState& active : machine.active)
        machine.duties.add(runtime.chart(), active.index);
    runtime.unsettleActor();
}

void beginSteps(Runtime& runtime, StateIndex index) {
    if (runtime.actorIsGone())
        return;
    Machine& machine = *runtime.machine;
    const State& state = runtime.chart()[index];
    // The payload may be that of other steps, which are about to move.
    Payload payload = *runtime.payload;
    Steps& steps = machine.steps.emplace_back();
    steps.state = index;
    steps.next = state.steps.entry;
    steps.payload = std::move(payload);
    if (!runtime.spareFrames.empty()) {
        steps.frame = std::move(runtime.spareFrames.back());
        runtime.spareFrames.pop_back();
    }
    steps.frame.numbers.resize(state.stepsFrame.numbers);
    steps.frame.objects.resize(state.stepsFrame.objects);
    startSteps(runtime, steps);
}

void enterMissingStates(Runtime& runtime) {
    runtime.transitions.clear();
    Entry entry(runtime);
    for (const ActiveState& active : runtime.machine->active) {
        const State& state = runtime.chart()[active.index];
        if (std::ranges::none_of(state.children, [&](StateIndex child) { return runtime.machine->find(child); }))
            entry.addBelow(active.index, state.initial);
        entry.addRegions(active.index);
    }
    entry.enter();
}

void leaveAllStates(Runtime& runtime) {
    runtime.turnsOfLeft.clear();
    while (!runtime.machine->active.empty())
        leaveState(runtime, runtime.machine->active.size() - 1);
}

void queueDone(Runtime& runtime, StateIndex index) {
    if (runtime.chart()[index].triggers.has(Trigger::Done))
        runtime.raised.push_back(
            {.trigger = Trigger::Done, .state = index, .entrance = runtime.machine->find(index)->entrance});
}

void startTimer(Runtime& runtime, const Cue& cue) {
    runtime.state = cue.source;
    const double ticks = run(runtime, cue.delay);
    runtime.machine->timers[cue.timer] = runtime.book(wholeTurns(ticks));
}

} // namespace footlight
