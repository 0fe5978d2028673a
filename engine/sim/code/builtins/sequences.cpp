// Performing sequences.

#include "engine/sim/code/calls.h"
#include "engine/sim/sequences/performance.h"

namespace footlight {
namespace {

/// That of the player before the dot. With none, it is the running player's own, or else its scene's.
std::optional<Performance> performanceOf(const Call& call) {
    WorldState& world = call.world;
    const Symbol name{call.whole(1)};
    const PlayerId player = call.isPlayer(0) ? toPlayer(call.number(0)) : call.runtime.self();
    if (const Sequence* own = world.cast.exists(player) ? findSequence(world.kindOf(player.slot), name) : nullptr)
        return Performance(call.runtime, {Owner::Kind::Player, &world.stageOf(player.slot), player.slot}, *own);
    const Sequence* ofScene = findSequence(*world.code->scenes[call.stage().scene.index()].director, name);
    if (call.isPlayer(0) || !ofScene)
        return std::nullopt;
    return Performance(call.runtime, {Owner::Kind::Director, &call.stage()}, *ofScene);
}

} // namespace

void builtin::startSequence(const Call& call) {
    const PlayerId player = call.isPlayer(0) ? call.addressee() : call.runtime.self();
    if (auto performance = performanceOf(call))
        performance->start(call.number(2) != 0);
    else if (!player || call.world.cast.exists(player))
        fault("unknown sequence '%1'"_msg(call.world.code->symbols[Symbol{call.whole(1)}]));
}

void builtin::skipSequence(const Call& call) {
    if (auto performance = performanceOf(call))
        performance->skip();
}

void builtin::stopSequence(const Call& call) {
    if (auto performance = performanceOf(call))
        performance->stop();
}

bool builtin::performing(const Call& call) {
    const auto performance = performanceOf(call);
    return performance && performance->isUnderWay();
}

// Each of these is one turn of the loop that the compiler makes of it.
Wait builtin::perform(const Call& call) {
    if (auto performance = performanceOf(call))
        performance->await();
    return {};
}

Wait builtin::waitForSequence(const Call&) {
    return {};
}

} // namespace footlight
