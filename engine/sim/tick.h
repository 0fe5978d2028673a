#pragma once

#include "engine/sim/runtime.h"

/// A fault in any of these ends up in the world's `fault`.
namespace footlight {

/// Gives a world the code that its plain state is of.
void attachCode(WorldState& world, std::shared_ptr<const Code> code);
/// Does what the end of a tick does to ready a world for drawing.
void prepareToShow(WorldState& world);
/// Fills an empty state, and plays tick 0 unless the world is staged.
void begin(WorldState& world, SharedGame game, const StartOptions& options, Companion* companion = nullptr);
void playTick(WorldState& world, std::span<const InputEvent> input, Companion* companion = nullptr);

/// Gives a world that has its plain state and its code a game to play, loads its assets and fills its caches.
void attachGame(WorldState& world, SharedGame game);

/// Does something to a world between ticks, and readies it to be drawn.
void changeWorld(WorldState& world, const std::function<void(Runtime&)>& change);

} // namespace footlight
