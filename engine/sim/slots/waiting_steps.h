#pragma once

#include "engine/sim/slots/slot_coding.h"

/// Steps that wait, in a slot. Their place is the action that they wait in, and not the number of an instruction.
namespace footlight {

Json writeSteps(SlotWriter& out, const State& state, const Steps& steps);
/// Nothing if the code has changed so much that they cannot go on. The world's stages and players must be in place.
std::optional<Steps> readSteps(const SlotReader& in, const Json& json, const Kind& owner, const Chart& chart,
                               StateIndex state);

} // namespace footlight
