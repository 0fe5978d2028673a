#include "engine/sim/runtime.h"

#include "engine/base/limits.h"
#include "engine/sim/crowds/crowd_turns.h"

namespace footlight {

const Payload Runtime::noPayload;

Runtime::Runtime() = default;

Runtime::~Runtime() = default;

RuntimeHolder::RuntimeHolder() = default;

RuntimeHolder::RuntimeHolder(const RuntimeHolder&) {}

RuntimeHolder& RuntimeHolder::operator=(const RuntimeHolder& other) {
    if (this != &other && runtime)
        runtime->forget();
    return *this;
}

RuntimeHolder::~RuntimeHolder() = default;

void fault(Message message, const Site& site) {
    throw Fault{std::move(message), site};
}

void WatchList::add(const Kind& kind) {
    for (const Symbol label : kind.watched) {
        if (const auto place = std::ranges::lower_bound(labels, label); place == labels.end() || *place != label)
            labels.insert(place, label);
    }
}

Runtime& Runtime::of(WorldState& world) {
    if (!world.scratch.runtime)
        world.scratch.runtime = std::make_unique<Runtime>();
    world.scratch.runtime->serve(world);
    return *world.scratch.runtime;
}

void Runtime::serve(WorldState& state) {
    world = &state;
    if (knownCode != state.code) {
        knownCode = state.code;
        knownNames = {};
        crowdTurns.reset();
    }
    random = &state.random;
    charts = state.code->chartsById.data();
    numbers[static_cast<std::size_t>(Bank::Game)] = state.mind.variables.numbers.data();
    objects[static_cast<std::size_t>(Bank::Game)] = state.mind.variables.objects.data();
    passes = copiedBytes = searches = 0;
    copies.beginTick();
    reportsCalls = false;
    use(state.code->program);
}

void Runtime::forget() {
    payload = &noPayload;
    // A game that has quit leaves these as they were.
    raised.clear();
    removed.clear();
    spawned.clear();
    messages.clear();
    overlays.clear();
    playerEvents.clear();
    for (Roster& roster : rosters)
        roster.isStale = true;
    watchLists.clear();
    troupes.forget();
    places.close();
    if (crowdTurns)
        crowdTurns->forgetPlayers();
}

void Runtime::use(const Program& code) {
    outerProgram = &code;
    quickCode = world->quickCode && &code == &world->code->program ? world->quickCode->data() : nullptr;
    switchTo(code);
    frame.numbers.resize(code.largestFrame.numbers);
    frame.objects.resize(code.largestFrame.objects);
    useOwnStack();
}

void Runtime::switchTo(const Program& code) {
    program = &code;
    // The compiler never makes a constant the target of an instruction.
    numbers[static_cast<std::size_t>(Bank::Constant)] = const_cast<double*>(code.constants.numbers.data());
    objects[static_cast<std::size_t>(Bank::Constant)] = const_cast<Value*>(code.constants.objects.data());
}

void Runtime::spendPasses(long long count, const Site& site) {
    passes += count;
    if (passes > limits::loopPasses)
        fault("this never ends: one tick has passed the limit of %1 loop passes and cues"_msg(limits::loopPasses),
              site);
}

void Runtime::spendPasses(long long count) {
    static const Site unknown;
    spendPasses(count, unknown);
}

void Runtime::spendSearches(std::size_t count) {
    searches += static_cast<long long>(count);
    if (searches > limits::searches)
        fault("one tick has passed the limit of %1 players and walls to search among"_msg(limits::searches));
}

void Runtime::spendBytes(std::size_t count) {
    copiedBytes += static_cast<long long>(count);
    if (copiedBytes > limits::copiedBytes)
        fault("one tick has passed the limit of %1 MiB of texts and lists"_msg(limits::copiedBytes >> 20));
}

} // namespace footlight
