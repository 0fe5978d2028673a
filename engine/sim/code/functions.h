#pragma once

#include "engine/sim/runtime.h"

/// Calls of a game's own functions. They use none of the program's stack, so their depth is safe on any platform.
namespace footlight {

// Each gives the instruction to go on with, in what is then the runtime's program.
std::uint32_t enterFunction(Runtime& runtime, const Instruction& call, std::uint32_t returnTo);
std::uint32_t leaveFunction(Runtime& runtime, const Instruction& leave);

/// False for a player that has been removed, and for the director of a scene that has ended.
bool isPresent(const WorldState& world, const CallOwner& owner);
Actor actorOf(Runtime& runtime, const CallOwner& owner);

/// Adds the calls of the running code to a fault. Those outside `steps` are over with that.
void noteCalls(Runtime& runtime, Fault& stop);
/// Adds "in the function 'a', called at …" to the description of where a fault is.
Message withCalls(const Code& code, Message where, std::span<const CallFrame> calls);

} // namespace footlight
