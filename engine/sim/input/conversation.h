#pragma once

#include "engine/sim/input/dialogue_layout.h"

/// What makes lines a conversation: speakers and their voices, skipping, and the backlog.
namespace footlight {

/// Null if the game has none of this name.
const Speaker* findSpeaker(const Game& game, std::string_view name);
/// A name that is no speaker's is shown all the same, as one that the person playing has typed should be.
Speech speechOf(const WorldState& world, const std::string& speaker, const std::string& mood);

/// Notes a dialogue that has been answered.
void remember(WorldState& world, const Dialogue& dialogue);
/// Plays the blip that is due at the dialogue's age, if one is.
void soundVoice(WorldState& world, const Dialogue& dialogue);
/// Ends a line that is being skipped.
void skipLine(WorldState& world, Dialogue& dialogue);

// Each says whether the backlog had a use for it.
bool pressOnBacklog(WorldState& world, Dialogue& dialogue, Key key, std::optional<Direction> direction);
bool pointAtBacklog(WorldState& world, Dialogue& dialogue, bool clicks);

} // namespace footlight
