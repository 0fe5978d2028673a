#include "engine/sim/machines/steps.h"

#include "engine/base/limits.h"
#include "engine/sim/code/functions.h"
#include "engine/sim/code/interpreter.h"
#include "engine/sim/code/values.h"
#include "engine/sim/input/dialogue.h"
#include "engine/sim/machines/transitions.h"
#include "engine/sim/space/walking.h"

namespace footlight {
namespace {

/// What a branch counts as against a tick's limit, so that branches cannot multiply without end.
constexpr std::size_t branchBytes = 4096;

/// Does one turn's share of what the steps wait for, and says whether the wait is over.
bool advanceWait(Runtime& runtime, Steps& steps) {
    WorldState& world = *runtime.world;
    if (steps.waiting == Steps::Waiting::Walk) {
        const PlayerId walker = toPlayer(steps.walker);
        runtime.hasReachedOut = true;
        return !world.cast.exists(walker) || walk(runtime, walker.slot, steps.route, steps.speed);
    }
    if (steps.waiting == Steps::Waiting::Dialogue) {
        const std::optional<Value> answer = answerOf(world, steps.dialogue);
        if (!answer)
            return false;
        closeDialogue(world, steps.dialogue);
        steps.waiting = Steps::Waiting::Turn;
        if (const Instruction& call = runtime.program->instructions[steps.next - 1]; call.type != Type::Base::Nothing)
            put(runtime, call, *answer);
    }
    return true;
}

/// A function ends with its owner, and its caller goes on. Says whether that has happened.
bool abandonCallsOfGone(Runtime& runtime, Steps& steps) {
    WorldState& world = *runtime.world;
    const auto first =
        std::ranges::find_if(steps.calls, [&](const CallFrame& call) { return !isPresent(world, call.owner); });
    if (first == steps.calls.end())
        return false;
    const std::uint32_t call = first->returnTo - 1;
    if (runtime.program->instructions[call].type != Type::Base::Nothing)
        fault("'%1' cannot give its value, because its owner has gone"_msg((*world.code)[first->function].json->key),
              runtime.program->sites[call]);
    cancelWaits(world, steps);
    steps.branches.clear();
    steps.waiting = Steps::Waiting::Turn;
    steps.next = first->returnTo;
    std::fill(steps.frame.objects.begin() + first->base.objects, steps.frame.objects.end(), Value());
    steps.calls.erase(first, steps.calls.end());
    return true;
}

/// Runs steps, or one of their branches.
class Runner {
public:
    Runner(Runtime& runtime, Steps& steps, const Locals& outside, int depth)
        : runtime_(runtime), steps_(steps), stack_{&steps.calls, &steps.frame, outside}, depth_(depth) {}

    /// Says whether they have ended.
    bool run(bool areNew) {
        try {
            return (areNew || isWaitOver()) && goOn();
        } catch (Fault& stop) {
            stop.calls.insert(stop.calls.begin(), steps_.calls.begin(), steps_.calls.end());
            throw;
        }
    }

private:
    void takeOver() {
        runtime_.steps = &steps_;
        runtime_.stack = stack_;
        runtime_.useLocals(stack_.top());
        if (const Actor actor = actorOf(runtime_, stack_.top().owner); actor != runtime_.actor)
            runtime_.become(actor);
    }

    bool ownerIsGone() const {
        const Slot slot = runtime_.machineOwner.slot;
        return slot != noSlot && !runtime_.world->cast.identities[slot].present();
    }

    bool isWaitOver() {
        steps_.dueTurn = runtime_.book(1);
        if (abandonCallsOfGone(runtime_, steps_))
            return true;
        if (steps_.waiting == Steps::Waiting::Branches)
            return runBranches(false);
        takeOver();
        return advanceWait(runtime_, steps_);
    }

    bool goOn() {
        while (true) {
            takeOver();
            steps_.waiting = Steps::Waiting::Turn;
            interpret(runtime_, std::exchange(steps_.next, 0));
            if (steps_.next == 0)
                return true;
            if (steps_.waiting != Steps::Waiting::Branches)
                return false;
            addBranches();
            if (!runBranches(true))
                return false;
        }
    }

    void addBranches() {
        const Program& program = *runtime_.program;
        const Instruction& together = program.instructions[steps_.next - 1];
        try {
            if (depth_ == limits::togetherDepth)
                fault("this is nested deeper than the limit of %1 levels"_msg(limits::togetherDepth));
            runtime_.spendPasses(together.c.index());
            runtime_.spendBytes(together.c.index() * branchBytes);
        } catch (Fault& stop) {
            stop.site = program.sites[steps_.next - 1];
            throw;
        }
        for (const Argument& entry : std::span(program.arguments).subspan(together.b.index(), together.c.index()))
            steps_.branches.push_back({.state = steps_.state, .next = entry.operand.index()});
    }

    /// Says whether all have ended.
    bool runBranches(bool areNew) {
        steps_.dueTurn = never;
        for (Steps& branch : steps_.branches) {
            if (!ownerIsGone() && (areNew || branch.dueTurn <= runtime_.turn()))
                Runner(runtime_, branch, stack_.top(), depth_ + 1).run(areNew);
            if (branch.next != 0)
                steps_.dueTurn = std::min(steps_.dueTurn, branch.dueTurn);
        }
        std::erase_if(steps_.branches, [](const Steps& branch) { return branch.next == 0; });
        return steps_.branches.empty();
    }

    Runtime& runtime_;
    Steps& steps_;
    CallStack stack_;
    int depth_;
};

void runSteps(Runtime& runtime, Steps& steps, bool areNew) {
    const Payload* const outerPayload = std::exchange(runtime.payload, &steps.payload);
    runtime.state = steps.state;
    runtime.machineOwner = runtime.actor;
    const bool hasEnded = Runner(runtime, steps, {&steps.frame}, 0).run(areNew);
    if (runtime.actor != runtime.machineOwner)
        runtime.become(runtime.machineOwner);
    runtime.useOwnStack();
    runtime.payload = outerPayload;
    if (hasEnded) {
        queueDone(runtime, steps.state);
        dropSteps(runtime, steps);
    }
}

} // namespace

void dropSteps(Runtime& runtime, Steps& steps) {
    constexpr std::size_t mostSpareFrames = 64;
    if (runtime.spareFrames.size() < mostSpareFrames) {
        steps.frame.numbers.clear();
        steps.frame.objects.clear();
        runtime.spareFrames.push_back(std::move(steps.frame));
    }
    std::vector<Steps>& all = runtime.machine->steps;
    all.erase(all.begin() + (&steps - all.data()));
}

void startSteps(Runtime& runtime, Steps& steps) {
    runSteps(runtime, steps, true);
}

void continueSteps(Runtime& runtime, Steps& steps) {
    runSteps(runtime, steps, false);
}

void cancelWaits(WorldState& world, const Steps& steps) {
    if (steps.waiting == Steps::Waiting::Dialogue)
        closeDialogue(world, steps.dialogue);
    for (const Steps& branch : steps.branches)
        cancelWaits(world, branch);
}

std::string functionsWaitedIn(const Code& code, const Steps& steps) {
    constexpr std::size_t longest = 200;
    std::string names;
    for (const CallFrame& call : steps.calls) {
        if (names.size() < longest)
            names.append(names.empty() ? "" : " > ").append(code.symbols[code[call.function].name]);
    }
    const char* separator = names.empty() ? "" : " > ";
    for (const Steps& branch : steps.branches) {
        if (const std::string inner = names.size() < longest ? functionsWaitedIn(code, branch) : ""; !inner.empty())
            names.append(std::exchange(separator, ", ")).append(inner);
    }
    return names;
}

} // namespace footlight
