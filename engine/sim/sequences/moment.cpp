#include "engine/sim/sequences/moment.h"

#include "engine/sim/cast/following.h"
#include "engine/sim/cast/player_notes.h"
#include "engine/sim/input/dialogue.h"
#include "engine/sim/sequences/performance.h"
#include "engine/sim/tick.h"

#include <numeric>

namespace footlight {
namespace {

/// Shows the frame that its animation has come to.
void catchUp(WorldState& world, Slot slot) {
    PropertyRow& row = world.cast.properties[slot];
    if (row[Property::Animation] < 0)
        return;
    const Animation& animation =
        world.game->sprites[row.sprite().index()].animations[toPixel(row[Property::Animation])];
    Playhead& head = world.cast.playheads[slot];
    long long left = world.tick - head.startTick;
    if (animation.loop)
        left %= std::accumulate(animation.ticks.begin(), animation.ticks.end(), 0LL);
    for (head.position = 0; head.position + 1 < std::ssize(animation.frames) && left >= animation.ticks[head.position];)
        left -= animation.ticks[head.position++];
    row[Property::Frame] = animation.frames[head.position];
    noteTraits(world, slot);
}

} // namespace

World momentOf(World staged, Owner owner, std::string_view sequence, int tick) {
    WorldState& world = staged.state();
    const bool isOfPlayer = owner.kind == Owner::Kind::Player;
    const Kind& kind =
        isOfPlayer ? world.kindOf(owner.player.slot) : *world.code->scenes[staged.scene().index()].director;
    const Sequence* found = findSequence(kind, world.code->symbols.find(sequence));
    if (!found)
        return staged;
    changeWorld(world, [&](Runtime& runtime) {
        Stage& stage = world.stages.front();
        Performance(runtime, {owner.kind, &stage, isOfPlayer ? owner.player.slot : noSlot}, *found).pose(tick);
        world.tick = tick;
        for (const Slot slot : stage.turnOrder)
            catchUp(world, slot);
        followParents(world, stage);
        placeDialogue(world);
    });
    return staged;
}

} // namespace footlight
