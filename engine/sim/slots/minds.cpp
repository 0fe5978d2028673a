#include "engine/sim/slots/minds.h"

#include "engine/sim/code/functions.h"
#include "engine/sim/machines/machines.h"
#include "engine/sim/machines/transitions.h"
#include "engine/sim/slots/saved_fields.h"
#include "engine/sim/slots/waiting_steps.h"

#include <algorithm>

namespace footlight {
namespace {

std::vector<const Cue*> timersOf(const State& state) {
    std::vector<const Cue*> timers;
    for (const Cue& cue : state.cues) {
        if (cue.timer >= 0)
            timers.push_back(&cue);
    }
    return timers;
}

Json writeState(SlotWriter& out, const Machine& machine, const ActiveState& active) {
    const State& state = out.code[machine.chart][active.index];
    Json json = writeObject(out, active);
    addMember(json, "name", active.index > 0 ? out.name(state.name) : Json());
    Json timers = Json::list();
    for (const Cue* cue : timersOf(state)) {
        const int due = machine.timers[cue->timer];
        timers.items.push_back(
            Json::list({Json::ofText((*cue->json)["on"].text), due == never ? Json::null() : Json::ofNumber(due)}));
    }
    addMember(json, "timers", unlessEmpty(std::move(timers)));
    if (const auto steps = std::ranges::find(machine.steps, active.index, &Steps::state); steps != machine.steps.end())
        addMember(json, "steps", writeSteps(out, state, *steps));
    else if (state.steps)
        addMember(json, "ended", Json::ofBoolean(true));
    return json;
}

Json writeMachine(SlotWriter& out, const Machine& machine, int clock) {
    const Chart& chart = out.code[machine.chart];
    out.spend(5 * machine.active.size());
    Json json = writeObject(out, machine);
    addMember(json, "turns", Json::ofNumber(machine.turnAt(clock)));
    if (const std::string behaviour = behaviourOf(chart); !behaviour.empty())
        addMember(json, "behaviour", Json::ofText(behaviour));
    Json states = Json::list();
    for (const ActiveState& active : machine.active)
        states.items.push_back(writeState(out, machine, active));
    addMember(json, "states", std::move(states));
    Json histories = Json::list();
    for (const State& state : chart.states) {
        if (!state.isHistory())
            continue;
        Json& names = histories.items.emplace_back(Json::list({out.name(state.name)}));
        for (const StateIndex remembered : machine.histories[state.history])
            names.items.push_back(out.name(chart[remembered].name));
    }
    addMember(json, "histories", unlessEmpty(std::move(histories)));
    return json;
}

class MachineReader {
public:
    MachineReader(const SlotReader& in, const Kind& owner, Machine& machine, CatchUp& work)
        : in_(in), owner_(owner), machine_(machine), chart_(in.code[machine.chart]), work_(work) {}

    /// Says whether the machine can go on as it is, with nothing to catch up on.
    bool read(const Json& json, int clock) {
        std::map<StateIndex, const Json*> states;
        for (const Json& state : json["states"].items)
            states[state["name"] ? find(state["name"]) : 0] = &state;
        if (states.empty() || !addAncestors(states))
            return false;
        readField(in_, json, machine_);
        turn_ = std::clamp(wholeIn(json["turns"]), 0, never / 2);
        machine_.origin = clock - turn_;
        for (const auto& [index, state] : states)
            readState(index, state);
        for (const Json& names : json["histories"].items)
            readHistory(names);
        for (const int due : machine_.timers)
            machine_.dueTurn = std::min(machine_.dueTurn, due);
        for (const Steps& steps : machine_.steps)
            machine_.dueTurn = std::min(machine_.dueTurn, steps.dueTurn);
        const auto isWhole = [&](const ActiveState& active) {
            const State& state = chart_[active.index];
            const auto inner =
                std::ranges::count_if(state.children, [&](StateIndex child) { return states.contains(child); });
            return inner == (state.kind == State::Kind::Compound ? 1 : std::ssize(state.children));
        };
        return work_.timers.empty() && work_.steps.empty() && std::ranges::all_of(machine_.active, isWhole);
    }

private:
    /// -1 if it is gone.
    StateIndex find(const Json& name) const {
        const auto named = [&](Symbol symbol) { return std::ranges::find(chart_.states, symbol, &State::name); };
        const Symbol symbol = in_.name(name, [&](Symbol each) { return named(each) != chart_.states.end(); });
        return symbol ? static_cast<StateIndex>(named(symbol) - chart_.states.begin()) : -1;
    }

    /// False if the states cannot be active together.
    bool addAncestors(std::map<StateIndex, const Json*>& states) const {
        std::set<StateIndex> parents;
        // A parent comes before its children, so it is met after them.
        for (auto entry = states.rbegin(); entry != states.rend(); ++entry) {
            if (entry->first < 0 || chart_[entry->first].isHistory())
                return false;
            const StateIndex parent = chart_[entry->first].parent;
            if (parent >= 0 && !parents.insert(parent).second && chart_[parent].kind != State::Kind::Parallel)
                return false;
            if (parent >= 0)
                states.emplace(parent, nullptr);
        }
        return true;
    }

    void readState(StateIndex index, const Json* saved) {
        static const Json none;
        const Json& json = saved ? *saved : none;
        ActiveState& active = machine_.active.emplace_back(ActiveState{index});
        readField(in_, json, active);
        if (!saved)
            active = {index, turn_, ++machine_.entrances};
        readTimers(chart_[index], json["timers"]);
        const Json& steps = json["steps"];
        if (std::optional<Steps> waiting =
                steps && chart_[index].steps ? readSteps(in_, steps, owner_, chart_, index) : std::nullopt;
            waiting && hasItsDialogues(*waiting)) {
            machine_.steps.push_back(std::move(*waiting));
        } else if (steps || (chart_[index].steps && !json["ended"])) {
            Payload& payload = work_.steps.emplace_back(index, Payload()).second;
            readField(in_, steps["payload"], payload);
            payload.other = toScalar(playerIn(steps["other"]));
        }
    }

    bool hasItsDialogues(const Steps& steps) const {
        return (steps.waiting != Steps::Waiting::Dialogue ||
                std::ranges::binary_search(in_.world.dialogues, steps.dialogue, {}, &Dialogue::id)) &&
               std::ranges::all_of(steps.branches, [this](const Steps& branch) { return hasItsDialogues(branch); });
    }

    /// Each takes the time of one that is written alike, or else of the one in its place if there are as many.
    void readTimers(const State& state, const Json& saved) {
        const std::vector<const Cue*> timers = timersOf(state);
        std::vector<const Json*> times(timers.size());
        std::vector<const Json*> left;
        for (const Json& timer : saved.items) {
            std::size_t i = 0;
            while (i < timers.size() && (times[i] || (*timers[i]->json)["on"].text != timer[0].text))
                ++i;
            (i < timers.size() ? times[i] : left.emplace_back()) = &timer;
        }
        for (std::size_t i = 0, taken = 0; i < timers.size(); ++i) {
            if (!times[i] && saved.items.size() == timers.size())
                times[i] = left[taken++];
            const int due = times[i] ? wholeIn((*times[i])[1], never) : never;
            machine_.timers[timers[i]->timer] = due;
            if (!times[i] || (due == never && timers[i]->trigger == Trigger::Every))
                work_.timers.push_back(timers[i]);
        }
    }

    void readHistory(const Json& names) {
        const StateIndex index = find(names[0]);
        if (index < 0 || !chart_[index].isHistory())
            return;
        std::map<StateIndex, const Json*> states;
        std::vector<StateIndex> remembered;
        for (std::size_t i = 1; i < names.items.size(); ++i) {
            if (!chart_.within(remembered.emplace_back(find(names[i])), chart_[index].parent))
                return;
            states.emplace(remembered.back(), nullptr);
        }
        if (addAncestors(states))
            machine_.histories[chart_[index].history] = std::move(remembered);
    }

    const SlotReader& in_;
    const Kind& owner_;
    Machine& machine_;
    const Chart& chart_;
    CatchUp& work_;
    int turn_ = 0;
};

void readVariables(const SlotReader& in, const Json& saved, const Kind& kind, Cells& cells) {
    const auto variableOf = [&](const std::string& name) { return kind.variable(in.code.symbols.find(name)); };
    for (const Json& member : saved.items) {
        const auto name =
            in.followKey(saved, member, [&](const std::string& key) { return variableOf(key) != nullptr; });
        const Variable* variable = name ? variableOf(*name) : nullptr;
        if (!variable || variable->saved)
            continue;
        if (std::optional<Value> value = in.value(member, variable->type, cells.get(variable->type, variable->cell)))
            cells.set(variable->type, variable->cell, std::move(*value));
    }
}

} // namespace

std::string behaviourOf(const Chart& chart) {
    const std::optional<FileRole> file = roleOfPath(chart.file->path());
    return file && file->kind == FileKind::Behaviour ? file->name : std::string();
}

Json writeMind(SlotWriter& out, const Mind& mind, const Kind& kind, int clock) {
    Json variables = Json::object();
    for (const Variable& variable : kind.variables) {
        if (!variable.saved)
            addMember(variables, out.code.symbols[variable.name],
                      out.value(mind.variables.get(variable.type, variable.cell), variable.type));
    }
    Json machines = Json::list();
    for (const Machine& machine : mind.machines)
        machines.items.push_back(writeMachine(out, machine, clock));
    Json json = writeObject(out, mind);
    addMember(json, "variables", unlessEmpty(std::move(variables)));
    addMember(json, "machines", unlessEmpty(std::move(machines)));
    return unlessEmpty(std::move(json));
}

void readMind(const SlotReader& in, const Json& json, const CallOwner& owner, std::vector<CatchUp>& catchUps) {
    Runtime& runtime = Runtime::of(in.world);
    const Actor actor = actorOf(runtime, owner);
    Mind& mind = runtime.mindOf(actor);
    const Kind& kind = actor.kind == Owner::Kind::Player     ? in.world.kindOf(actor.slot)
                       : actor.kind == Owner::Kind::Director ? *in.code.scenes[actor.stage->scene.index()].director
                                                             : *in.code.game;
    readField(in, json, mind);
    readVariables(in, json["variables"], kind, mind.variables);

    std::vector<const Json*> saved(mind.machines.size());
    const auto freeMachine = [&](const std::string& behaviour) {
        std::size_t i = 0;
        while (i < saved.size() && (saved[i] || behaviourOf(*kind.charts[i]) != behaviour))
            ++i;
        return i;
    };
    for (const Json& machine : json["machines"].items) {
        if (const auto name = in.follow(machine["behaviour"].text,
                                        [&](const std::string& each) { return freeMachine(each) < saved.size(); }))
            saved[freeMachine(*name)] = &machine;
    }
    for (std::size_t i = 0; i < saved.size(); ++i) {
        CatchUp work{owner, i};
        runtime.machine = &mind.machines[i];
        if (!saved[i] || !MachineReader(in, kind, mind.machines[i], work).read(*saved[i], runtime.clockOf(actor)))
            catchUps.push_back(std::move(work));
        planTurns(runtime);
    }
}

void catchUp(Runtime& runtime, const CatchUp& work) {
    if (!isPresent(*runtime.world, work.owner))
        return;
    const Actor actor = actorOf(runtime, work.owner);
    runtime.machine = &runtime.turnTo(actor)[work.machine];
    for (const Cue* cue : work.timers)
        startTimer(runtime, *cue);
    for (const auto& [state, payload] : work.steps) {
        runtime.payload = &payload;
        if (runtime.chart()[state].steps)
            beginSteps(runtime, state);
        else
            queueDone(runtime, state);
    }
    runtime.payload = &Runtime::noPayload;
    if (runtime.machine->active.empty())
        enterInitialStates(runtime);
    else
        enterMissingStates(runtime);
    settleMachine(runtime);
}

} // namespace footlight
