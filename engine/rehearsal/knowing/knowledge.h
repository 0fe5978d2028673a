#pragma once

#include "engine/rehearsal/knowing/traits.h"
#include "engine/sim/state.h"

#include <unordered_set>

namespace footlight {

/// All that a rehearsal knows of its game. Attempts only read it; what they learn is added between rounds.
struct Knowledge {
    Knowledge(SharedGame game, std::span<const std::string> conditions)
        : survey(std::move(game), conditions), traits(survey) {}

    /// The steered players of the running scenes, in turn order.
    void findSteered(const WorldState& world, std::vector<Slot>& found) const;

    Survey survey;
    Traits traits;
    std::set<CastingId> steered;
    /// Each state that was entered, cue taken and line said: by itself, and together with whose it was.
    std::unordered_set<Digest> happened;
};

/// Stands for a player, the same in every run; 0 for the game or a director, whom their files tell apart.
inline Digest digestOfOwner(const WorldState& world, Slot slot) {
    return slot == noSlot ? 0 : digestOfCasting(world.cast.identities[slot].casting);
}

/// Calls `visit(mind, kind, stage, slot)` for the game, and for the director and the players of each of the scenes.
void forEachOwner(const WorldState& world, std::span<const Stage> stages, auto&& visit) {
    visit(world.mind, *world.code->game, world.stages[0], noSlot);
    for (const Stage& stage : stages) {
        visit(stage.director, *world.code->scenes[stage.scene.index()].director, stage, noSlot);
        for (const Slot slot : stage.turnOrder)
            visit(world.cast.minds[slot], world.kindOf(slot), stage, slot);
    }
}

/// Calls `visit(machine, chart, cue)` for each cue of the active states.
void forEachActiveCue(const WorldState& world, const Mind& mind, auto&& visit) {
    for (const Machine& machine : mind.machines) {
        const Chart& chart = world.chartOf(machine);
        for (const ActiveState& active : machine.active) {
            for (const Cue& cue : chart[active.index].cues)
                visit(machine, chart, cue);
        }
    }
}

/// Calls `visit(steps)` for each of these that waits, and for each of their branches.
void forEachWaiting(std::span<const Steps> all, const auto& visit) {
    for (const Steps& steps : all) {
        visit(steps);
        forEachWaiting(steps.branches, visit);
    }
}

inline std::span<const Stage> stagesInPlay(const WorldState& world) {
    return std::span(world.stages).subspan(world.firstRunningStage());
}

} // namespace footlight
