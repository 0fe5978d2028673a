#include "engine/sim/crowds/plans.h"

#include "engine/sim/crowds/lane_translator.h"

#include <numeric>

namespace footlight {
namespace {

using Node = LaneGraph::Node;
using CellPlace = LaneCell::Place;

constexpr std::size_t mostPlansOfAKind = 64;

/// Null if it has none.
const Cue* timerOf(const State& state) {
    const auto found = std::ranges::find_if(state.cues, [](const Cue& cue) { return cue.timer >= 0; });
    return found == state.cues.end() ? nullptr : &*found;
}

/// Whether it waits for one timer at most, and for nothing else.
bool isSimpleLeaf(const State& state) {
    return state.kind == State::Kind::Atomic && !state.steps &&
           std::ranges::count_if(state.cues, [](const Cue& cue) { return cue.timer >= 0; }) <= 1;
}

bool mayHop(const Kind& kind, const Plan& plan) {
    if (plan.active.size() != 1 || plan.active[0].size() < 2 || kind.charts[0]->historyCount > 0)
        return false;
    const Chart& chart = *kind.charts[0];
    const std::span<const StateIndex> active = plan.active[0];
    return isSimpleLeaf(chart[active.back()]) &&
           std::ranges::all_of(active.first(active.size() - 1), [&](StateIndex i) {
               return chart[i].kind == State::Kind::Compound && !chart[i].steps && !chart[i].hasTimers();
           });
}

/// Follows `takeTurn`, for all lanes at once.
class TurnWriter {
public:
    TurnWriter(const WorldState& world, const Plan& plan)
        : kind_((*world.code)[plan.kind]), plan_(plan), lanes_(*world.code, *world.quickCode, !world.observed) {}

    std::optional<LaneProgram> steady() {
        for (std::uint32_t index = 0; index < plan_.active.size(); ++index) {
            runUpdates(index);
            requireCalm(path_);
        }
        return finish();
    }

    std::optional<LaneProgram> eventful() {
        runUpdates(0);
        const State& leaf = chart()[plan_.active[0].back()];
        LanePath hopped{lanes_.graph.no()};
        for (const Cue* cue : leaf.eventless) {
            LanePath taking = takersOf(path_, *cue);
            lanes_.spendPass(taking);
            lanes_.join(hopped, hop(std::move(taking), *cue));
        }
        if (const Cue* cue = timerOf(leaf)) {
            const Reading isDue{Reading::Source::TimerIsDue, static_cast<std::uint32_t>(cue->timer)};
            LanePath due = lanes_.split(path_, lanes_.graph.read(isDue));
            lanes_.join(hopped, hop(takersOf(due, *cue), *cue));
            lanes_.giveUp(due);
        }
        if (hopped.mask == lanes_.graph.no())
            return std::nullopt;
        lanes_.join(path_, std::move(hopped));
        return finish();
    }

private:
    const Chart& chart() const { return *kind_.charts[lanes_.machine.index]; }

    void runUpdates(std::uint32_t machine) {
        lanes_.machine = {machine, plan_.active[machine], plan_.active[machine]};
        for (const StateIndex index : plan_.active[machine])
            lanes_.run(path_, chart()[index].update, index);
    }

    LanePath takersOf(LanePath& path, const Cue& cue) {
        const Node holds = lanes_.run(path, cue.condition, cue.source);
        return lanes_.split(path, holds);
    }

    /// Gives up the lanes that would take a cue without `on`.
    void requireCalm(LanePath& path) {
        for (const StateIndex index : lanes_.machine.active) {
            for (const Cue* cue : chart()[index].eventless) {
                LanePath taking = takersOf(path, *cue);
                lanes_.giveUp(taking);
            }
        }
    }

    LanePath hop(LanePath path, const Cue& cue) {
        const StateIndex from = plan_.active[0].back();
        const StateIndex to = cue.targets.size() == 1 ? cue.targets[0] : 0;
        if (cue.source != from || chart()[to].parent != chart()[from].parent || !isSimpleLeaf(chart()[to])) {
            lanes_.giveUp(path);
            return path;
        }
        const LaneMachine before = lanes_.machine;
        lanes_.run(path, chart()[from].leave, from);
        lanes_.machine.active.pop_back();
        lanes_.run(path, cue.actions, from);
        lanes_.machine.active.push_back(to);
        lanes_.machine.entered = to;
        lanes_.run(path, chart()[to].enter, to);
        Hop& hop = program_.hops.emplace_back(Hop{to});
        if (const Cue* timer = timerOf(chart()[from]))
            hop.stoppedTimer = timer->timer;
        if (const Cue* timer = timerOf(chart()[to])) {
            hop.startedTimer = timer->timer;
            const Node delay = lanes_.run(path, timer->delay, to);
            path.cells[{CellPlace::Delay}] = delay;
        }
        for (const StateIndex index : lanes_.machine.active)
            hop.duties.add(chart(), index);
        path.cells[{CellPlace::Hop}] = lanes_.graph.constant(static_cast<double>(program_.hops.size()));
        requireCalm(path);
        lanes_.machine = before;
        return path;
    }

    std::optional<LaneProgram> finish() {
        if (path_.mask == lanes_.graph.no())
            return std::nullopt;
        std::vector<LaneGraph::Wanted> wanted;
        program_.stores.reserve(path_.cells.size());
        for (const auto& [cell, value] : path_.cells) {
            const Bank bank = cell.place == CellPlace::Property ? Bank::Property : Bank::Own;
            wanted.push_back({value, cell.place == CellPlace::Passes ? &program_.passes.emplace()
                                     : cell.place == CellPlace::Hop  ? &program_.hop.emplace()
                                     : cell.place == CellPlace::Delay
                                         ? &program_.delay.emplace()
                                         : &program_.stores.emplace_back(LaneStore{bank, cell.index}).from});
        }
        if (const Node doubt = lanes_.graph.doubt())
            wanted.push_back({doubt, &program_.doubt.emplace()});
        lanes_.graph.layOut(program_, wanted);
        return std::move(program_);
    }

    const Kind& kind_;
    const Plan& plan_;
    LaneTranslator lanes_;
    LanePath path_{lanes_.graph.yes()};
    LaneProgram program_;
};

} // namespace

Plans::Index Plans::of(const WorldState& world, Slot slot) {
    const Identity& player = world.cast.identities[slot];
    if (player.life != Identity::Life::Playing)
        return none;
    const std::vector<Machine>& machines = world.cast.minds[slot].machines;
    const auto isIn = [](const Machine& machine, const std::vector<StateIndex>& states) {
        return std::ranges::equal(machine.active, states, {}, &ActiveState::index);
    };
    StateIndex sum = 0;
    for (const Machine& machine : machines) {
        for (const ActiveState& state : machine.active)
            sum += state.index;
    }
    if (byKind_.empty())
        byKind_.resize(world.code->kinds.size());
    const std::vector<Known>& known = byKind_[player.kind.index()];
    for (const Known& other : known) {
        if (other.sum == sum && std::ranges::equal(machines, other.plan->active, isIn))
            return other.index;
    }
    if (known.size() >= mostPlansOfAKind)
        return none;
    Plan plan{player.kind};
    for (const Machine& machine : machines) {
        std::vector<StateIndex>& states = plan.active.emplace_back();
        std::ranges::transform(machine.active, std::back_inserter(states), &ActiveState::index);
    }
    return add(std::move(plan));
}

Plans::Index Plans::add(Plan plan) {
    if (plans_.size() == std::numeric_limits<Index>::max())
        return none;
    const auto index = static_cast<Index>(plans_.size());
    Known& known = byKind_[plan.kind.index()].emplace_back(Known{.index = index});
    known.plan = &plans_.emplace_back(std::move(plan));
    for (const std::vector<StateIndex>& states : known.plan->active)
        known.sum = std::accumulate(states.begin(), states.end(), known.sum);
    return index;
}

Plans::Index Plans::after(const Plan& plan, StateIndex leaf) {
    Plan next{plan.kind, plan.active};
    next.active[0].back() = leaf;
    const std::vector<Known>& known = byKind_[plan.kind.index()];
    const auto found =
        std::ranges::find_if(known, [&](const Known& other) { return other.plan->active == next.active; });
    return found != known.end() ? found->index : add(std::move(next));
}

void Plans::translate(const WorldState& world, Plan& plan) {
    plan.isTranslated = true;
    plan.steady = TurnWriter(world, plan).steady();
    // One who watches is told of every cue that is taken.
    if (world.observed || !mayHop((*world.code)[plan.kind], plan))
        return;
    plan.eventful = TurnWriter(world, plan).eventful();
    for (std::size_t i = 0; plan.eventful && i < plan.eventful->hops.size(); ++i)
        plan.eventful->hops[i].plan = after(plan, plan.eventful->hops[i].target);
}

} // namespace footlight
