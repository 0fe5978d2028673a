#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Runs the current actor's code from an instruction, and gives the number that it returns.
/// If an action takes time, it stops there and sets `runtime.steps->next`.
double interpret(Runtime& runtime, std::uint32_t entry);

/// Runs the instructions that call nothing, and gives the first that is not one of those, or whose sum is not finite.
[[gnu::always_inline]] inline const Instruction* runArithmetic(const Runtime& runtime, const Instruction* code,
                                                               const Instruction* next) {
    const auto cell = [&](Operand operand) -> double& { return runtime.number(operand); };
    while (true) {
        const Instruction& in = *next;
        const auto jumpIf = [&](bool holds) { next = holds == in.flag ? code + in.a.index() : next + 1; };
        double result = 0;
        switch (in.op) {
        case Op::Move: result = cell(in.b); break;
        case Op::Add: result = cell(in.b) + cell(in.c); break;
        case Op::Subtract: result = cell(in.b) - cell(in.c); break;
        case Op::Multiply: result = cell(in.b) * cell(in.c); break;
        case Op::Jump: next = code + in.a.index(); continue;
        case Op::JumpIfTrue: jumpIf(cell(in.b) != 0); continue;
        case Op::JumpIfLess: jumpIf(cell(in.b) < cell(in.c)); continue;
        case Op::JumpIfAtMost: jumpIf(cell(in.b) <= cell(in.c)); continue;
        case Op::JumpIfEqual: jumpIf(cell(in.b) == cell(in.c)); continue;
        default: return next;
        }
        if (!std::isfinite(result)) [[unlikely]]
            return next;
        cell(in.a) = result;
        if ((++next)->op == Op::Return)
            return next;
    }
}

/// Most routines are a few sums and tests, which this runs without a call.
[[gnu::always_inline]] inline double run(Runtime& runtime, Routine routine) {
    const Instruction* const code = runtime.program->instructions.data();
    const Instruction* const next = runArithmetic(runtime, code, code + routine.entry);
    return next->op == Op::Return ? runtime.number(next->b)
                                  : interpret(runtime, static_cast<std::uint32_t>(next - code));
}

} // namespace footlight
