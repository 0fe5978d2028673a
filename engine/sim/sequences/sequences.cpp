#include "engine/sim/sequences/sequences.h"

#include "engine/sim/scenes/scenes.h"
#include "engine/sim/sequences/performance.h"

namespace footlight {
namespace {

const Kind& directorOf(const WorldState& world, const Stage& stage) {
    return *world.code->scenes[stage.scene.index()].director;
}

void forEachOf(Runtime& runtime, const Actor& owner, void (*visit)(Performance&)) {
    if (owner.kind == Owner::Kind::Game)
        return;
    const WorldState& world = *runtime.world;
    for (const auto& sequence :
         (owner.slot == noSlot ? directorOf(world, *owner.stage) : world.kindOf(owner.slot)).sequences) {
        runtime.become(owner);
        runtime.machine = nullptr;
        Performance performance(runtime, owner, *sequence);
        visit(performance);
    }
}

void forEachIn(Runtime& runtime, std::span<Stage> stages, void (*visit)(Performance&)) {
    const WorldState& world = *runtime.world;
    for (Stage& stage : stages) {
        for (std::size_t i = 0; world.code->rolesHaveSequences && i < stage.turnOrder.size(); ++i) {
            if (world.cast.identities[stage.turnOrder[i]].present())
                forEachOf(runtime, {Owner::Kind::Player, &stage, stage.turnOrder[i]}, visit);
        }
        forEachOf(runtime, {Owner::Kind::Director, &stage}, visit);
    }
}

} // namespace

void beginSequences(Runtime& runtime, const Actor& owner) {
    forEachOf(runtime, owner, [](Performance& performance) {
        if (performance.sequence().starts && !performance.isUnderWay())
            performance.start(performance.sequence().loops);
    });
}

void endSequences(Runtime& runtime, const Actor& owner) {
    forEachOf(runtime, owner, [](Performance& performance) { performance.stop(); });
}

void advanceSequences(Runtime& runtime) {
    forEachIn(runtime, runningStages(*runtime.world), [](Performance& performance) { performance.advance(); });
}

void finishSequenceFrames(Runtime& runtime) {
    forEachIn(runtime, runtime.world->stages, [](Performance& performance) { performance.finishFrame(); });
}

std::vector<int> speechOfSequences(const WorldState& world) {
    std::vector<int> ids;
    const auto add = [&](const Kind& kind, const Mind& mind) {
        for (const auto& sequence : kind.sequences)
            ids.push_back(toPixel(
                mind.variables.numbers[sequence->firstCell + static_cast<std::uint32_t>(Sequence::Cell::Speech)]));
    };
    for (const Stage& stage : world.stages) {
        add(directorOf(world, stage), stage.director);
        for (const Slot slot : stage.turnOrder)
            add(world.kindOf(slot), world.cast.minds[slot]);
    }
    return ids;
}

} // namespace footlight
