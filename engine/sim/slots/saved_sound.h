#pragma once

#include "engine/sim/slots/slot_coding.h"

/// How far the music has got, and what the states are looping. Effects that were sounding are not kept.
namespace footlight {

Json writeLoops(SlotWriter& out);
/// Gives the music and each loop an id that the host has not heard yet. The world's players must be in place.
void readSound(const SlotReader& in, const Json& loops);

} // namespace footlight
