#include "engine/sim/scenes/arranging.h"

#include "engine/base/limits.h"
#include "engine/cues/stage_functions.h"
#include "engine/sim/code/interpreter.h"
#include "engine/sim/tick.h"

namespace footlight {
namespace {

/// The stage waits for this after each edit.
constexpr long long mostPasses = 50'000;

bool arranges(const Function& function) {
    return runsOnStage(function) && !function.entries.empty() && !function.signature.takesTime;
}

void call(Runtime& runtime, const Actor& actor, FunctionId function) {
    Program program;
    program.instructions.push_back({.op = Op::CallFunction, .type = Type::Base::Nothing});
    program.instructions.emplace_back();
    program.sites.resize(program.instructions.size());
    program.arguments.push_back({.type = Type::Base::Nothing});
    program.calls.push_back({.function = function, .used = {1, 0}, .acts = true});
    program.largestFrame = {1, 0};
    runtime.use(program);
    runtime.become(actor);
    run(runtime, {1});
    runtime.use(runtime.world->code->program);
}

} // namespace

World arranged(World staged) {
    const auto& functions = staged.state().code->functions;
    std::vector<FunctionId> marked;
    for (std::size_t index = 0; index < functions.size(); ++index) {
        if (arranges(functions[index]))
            marked.push_back(FunctionId::at(index));
    }
    if (marked.empty())
        return staged;
    World result = staged;
    WorldState& world = result.state();
    changeWorld(world, [&](Runtime& runtime) {
        Stage& stage = world.stages.front();
        runtime.passes = limits::loopPasses - mostPasses;
        for (const Slot slot : std::vector(stage.turnOrder)) {
            for (const FunctionId id : marked) {
                if (world.kindOf(slot).function((*world.code)[id].name) == id)
                    call(runtime, {Owner::Kind::Player, &stage, slot}, id);
            }
        }
        // What the file lists must stay on the stage.
        if (!runtime.removed.empty())
            fault({});
        runtime.spawned.clear();
        runtime.messages.clear();
    });
    prepareToShow(world);
    return result.status() == World::Status::Playing ? std::move(result) : std::move(staged);
}

} // namespace footlight
