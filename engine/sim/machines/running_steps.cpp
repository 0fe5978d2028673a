#include "engine/sim/machines/running_steps.h"

#include "engine/sim/state.h"

namespace footlight {
namespace {

void addSteps(const Program& program, Owner owner, const Steps& steps, std::vector<RunningStep>& found) {
    const auto add = [&](std::uint32_t next) {
        const Instruction& instruction = program.instructions[next - 1];
        const Site& site = program.sites[next - 1];
        if (instruction.op == Op::Together || !site.file)
            return;
        found.push_back({owner, {site.file->path(), site.whole}, {}});
        if (instruction.op == Op::Call)
            found.back().builtin = static_cast<Builtin>(instruction.c.index());
    };
    for (const CallFrame& call : steps.calls)
        add(call.returnTo);
    if (steps.next != 0)
        add(steps.next);
    for (const Steps& branch : steps.branches)
        addSteps(program, owner, branch, found);
}

} // namespace

std::vector<RunningStep> runningSteps(const World& world) {
    const WorldState& state = world.state();
    std::vector<RunningStep> found;
    const auto add = [&](Owner owner, const Mind& mind) {
        for (const Machine& machine : mind.machines) {
            for (const Steps& steps : machine.steps)
                addSteps(state.code->program, owner, steps, found);
        }
    };
    add(Owner::game(), state.mind);
    for (const Stage& stage : state.stages) {
        add(Owner::director(), stage.director);
        for (const Slot slot : stage.turnOrder)
            add(Owner::of(state.cast.idOf(slot)), state.cast.minds[slot]);
    }
    return found;
}

} // namespace footlight
