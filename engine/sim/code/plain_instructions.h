#pragma once

#include "engine/sim/runtime.h"

/// What each instruction means, in every case.
namespace footlight {

inline bool isIn(Operand operand, Bank bank) {
    return static_cast<Bank>(operand.bank()) == bank;
}

inline bool isJump(Op op) {
    return op >= Op::Jump && op <= Op::JumpIfLocale;
}

/// Of one that leads nowhere else. Says whether the code goes on, or has to wait.
bool perform(Runtime& runtime, const Instruction& in);
/// Of any but a Return. Gives the next one, or 0 if the code has to wait.
std::uint32_t carryOut(Runtime& runtime, std::uint32_t index);

} // namespace footlight
