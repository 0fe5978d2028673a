#pragma once

#include "engine/cues/builtins.h"
#include "engine/cues/program.h"

/// Reading compiled code.
namespace footlight {

inline bool calls(const Instruction& in, Builtin builtin) {
    return in.op == Op::Call && in.c.index() == static_cast<std::uint32_t>(builtin);
}

inline bool comparesNumbers(const Instruction& in) {
    return in.op == Op::JumpIfLess || in.op == Op::JumpIfAtMost || in.op == Op::JumpIfEqual;
}

/// The indices of the instructions that a routine may run, in order, without those of the functions that it calls.
std::vector<std::uint32_t> instructionsOf(const Program& program, Routine routine);

} // namespace footlight
