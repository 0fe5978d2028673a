#pragma once

#include "engine/sim/runtime.h"

/// The text of players.
namespace footlight {

void layOut(const Game& game, std::string_view markup, FontId font, TextStyle style, TextLayout& layout);

/// Gives a new player the `text` that it was cast with. `refreshCaption` fills it in.
void startLiveCaption(WorldState& world, Stage& stage, Slot slot);
/// Assigns a text that stays as it is. The typewriter starts again unless the text is the same.
void setCaption(WorldState& world, Stage& stage, Slot slot, const std::string& markup);
/// Like assigning the longer text, but it costs only what is added: the layout waits until it is needed.
void appendToCaption(WorldState& world, Slot slot, std::string_view markup);
void layOutCaption(const WorldState& world, Slot slot);
/// Ends a tick with every layout up to date, so that reading the world changes nothing in it.
void layOutGrownCaptions(WorldState& world);

/// Brings a live text up to date. If it is `lenient`, an expression that cannot be worked out yet leaves it alone.
/// One that reads a removed player always does.
void refreshCaption(Runtime& runtime, Stage& stage, Slot slot, bool lenient);

/// Moves every typewriter on by a tick, and queues the ends.
void advanceTypewriters(Runtime& runtime, Stage& stage);

} // namespace footlight
