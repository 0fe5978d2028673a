#pragma once

#include "engine/sim/runtime.h"

/// Beginning and ending scenes.
namespace footlight {

/// With no players yet.
Stage newStage(WorldState& world, SceneId scene);
inline Actor gameActor(WorldState& world) {
    return {Owner::Kind::Game, world.stages.data()};
}

/// Those that no scene above has paused.
inline std::span<Stage> runningStages(WorldState& world) {
    const std::span<Stage> all = world.stages;
    return all.size() == 1 ? all : all.subspan(world.firstRunningStage());
}

/// Creates the world's first scene and its players, with no machine started.
void setFirstScene(Runtime& runtime, SceneId scene);
/// Opens the `opens` of a scene that has just been set, and starts the machines of them all. This moves the stages.
void startScene(Runtime& runtime, std::size_t index);

/// Opens and closes the scenes that were asked for.
void changeOverlays(Runtime& runtime);
/// The last request of a tick counts, except that nothing undoes a `quit`.
void requestDeparture(WorldState& world, const Departure& departure);
/// Carries out a `go` or a `quit`, if one waits.
void depart(Runtime& runtime);

} // namespace footlight
