#pragma once

#include "engine/sim/slots/slot_coding.h"

/// The variables and machines of the game, a director or a player, in a slot.
namespace footlight {

/// What an update of the game has left for a machine to do, once the whole world is in place.
struct CatchUp {
    CallOwner owner{};
    std::size_t machine = 0; ///< If it has no active state, it starts.
    std::vector<const Cue*> timers{};
    /// Their steps begin, with the event that they first began with. A state that no longer has any is done.
    std::vector<std::pair<StateIndex, Payload>> steps{};
};

/// What tells an owner's machines apart. Empty for its own.
std::string behaviourOf(const Chart& chart);

/// Without the saved variables.
Json writeMind(SlotWriter& out, const Mind& mind, const Kind& kind, int clock);
/// The mind must be as it is before it starts, and the world's stages, players and dialogues in place.
void readMind(const SlotReader& in, const Json& json, const CallOwner& owner, std::vector<CatchUp>& catchUps);
void catchUp(Runtime& runtime, const CatchUp& work);

} // namespace footlight
