#pragma once

#include "engine/sim/state.h"

namespace footlight {

// Each gives the dialogue's id.
/// With a speaker it is a bubble, and with ticks it ends by itself.
int say(WorldState& world, std::string_view markup, PlayerId speaker, int ticks);
/// At least one option must not be empty.
int ask(WorldState& world, std::span<const std::string> options);

/// The index of the option that was chosen, or 0 for `say`, once there is an answer.
std::optional<int> answerOf(const WorldState& world, int dialogue);
void closeDialogue(WorldState& world, int dialogue);

/// Says whether the dialogue on the screen took the event. The world's pointer must be up to date.
bool offerToDialogue(WorldState& world, const InputEvent& event);
void advanceDialogue(WorldState& world);
/// Keeps a speech bubble by its speaker, and on the screen.
void placeBubble(WorldState& world);

} // namespace footlight
