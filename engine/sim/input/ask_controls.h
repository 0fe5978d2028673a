#pragma once

#include "engine/sim/state.h"

/// What typing, keys and the pointer do to an `ask`.
namespace footlight {

/// Whether a key is for writing, so that nothing else may hear it meanwhile.
bool isWritingKey(Key key);

void typeIntoAsk(WorldState& world, Dialogue& dialogue, std::string_view character);
/// Says whether it had a use for the key.
bool pressOnAsk(WorldState& world, Dialogue& dialogue, Key key);
/// Erases, or moves over the letters, again and again while the key for that is held.
void repeatOnAsk(WorldState& world, Dialogue& dialogue);
void pointAtAsk(WorldState& world, Dialogue& dialogue, bool clicks);

} // namespace footlight
