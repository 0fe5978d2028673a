#include "engine/rehearsal/knowing/routines.h"

namespace footlight {

std::vector<std::uint32_t> instructionsOf(const Program& program, Routine routine) {
    std::vector<std::uint32_t> indices;
    // A routine lies in one piece, and ends with the first return that nothing jumps past.
    for (std::uint32_t index = routine.entry, last = index; routine; ++index) {
        const Instruction& in = program.instructions[index];
        indices.push_back(index);
        if (in.op >= Op::Jump && in.op <= Op::JumpIfLocale)
            last = std::max(last, in.a.index());
        if (in.op == Op::Return && index >= last)
            break;
    }
    return indices;
}

} // namespace footlight
