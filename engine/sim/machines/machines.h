#pragma once

#include "engine/sim/runtime.h"

/// State charts, by the algorithm of W3C SCXML 1.0, appendix D. Each function serves all of an actor's machines.
namespace footlight {

/// Gives a mind one machine for each chart, none started.
void assignCharts(Mind& mind, const Kind& kind, int clock);

/// The running machine takes its cues without `on`, and hears what it has raised.
void settleMachine(Runtime& runtime);
void startMachines(Runtime& runtime, const Actor& actor);
/// Leaves every active state.
void endMachines(Runtime& runtime, const Actor& actor);
/// Says whether a cue was taken.
bool dispatch(Runtime& runtime, const Actor& actor, const Event& event);
/// The turns of a scene's players, and then of its director.
void takeTurns(Runtime& runtime, Stage& stage);
void takeTurn(Runtime& runtime, const Actor& actor);
/// Those of some places in its turn order. It passes over a player that has nothing to do.
void takeTurns(Runtime& runtime, Stage& stage, std::size_t first, std::size_t end);

} // namespace footlight
