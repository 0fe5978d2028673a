#pragma once

#include "engine/cues/program.h"

/// A program has a quick instruction for each of its own, which does the usual case with no boxed value and no search.
/// One that meets anything else, such as a fault, changes nothing and leaves it all to the plain instruction.
namespace footlight {

enum class QuickOp : std::uint8_t {
    Plain,
    Return,
    Move,
    MoveConstant,
    Add,
    Subtract,
    Multiply,
    Divide,
    Modulo,
    Abs,
    Floor,
    Ceil,
    Sqrt,
    Min,
    Max,
    Clamp, ///< Its third argument is where the plain one has it.
    Jump,
    Loop,
    Count, ///< The Add and the Loop that end a pass of a counted loop, and the test that begins the next.
    JumpIfTrue,
    JumpIfFalse,
    JumpIfLess,
    JumpUnlessLess,
    JumpIfAtMost,
    JumpUnlessAtMost,
    JumpIfEqual,
    JumpUnlessEqual,
    JumpIfSameText,
    JumpUnlessSameText,
    JumpUnlessLocale,
    JumpIfGone,
    MoveObject,
    Release,
    Length,
    GetNumber, ///< A scalar item of a list.
    GetField,  ///< A scalar field of a record.
    GetObject,
    SetNumber,
    Reach,
    ReachToChange,
    ReachAndGetNumber,
    GetFromGrid, ///< The four instructions of `grid[row + 1][column - 1]`. This one's a and b are the first sum's.
    Self,
    GetOwnEdge, ///< Self, and the instruction after it, as are the next two.
    SetOwnAnimation,
    SetOwnFrame,
    InOwnState,
    FindPlayer,
    GetStored, ///< A property that is one of the cells of a row.
    SetStored,
    KeepStored, ///< Sets one that has consequences to the value that it has.
    GetEdge,
    SetAnimation, ///< To the one that it has, as is the next.
    SetFrame,
    GetVariable,
    SetVariable,
    GetSceneVariable,
    Call, ///< Of a built-in that does not wait, and changes no player but its caller.
    CallToAct,
    Wait,
    CallFunction,
    Leave,
};

inline constexpr std::size_t quickOpCount = static_cast<std::size_t>(QuickOp::Leave) + 1;

struct QuickInstruction {
    QuickOp op = QuickOp::Plain;
    Type::Base scalar{}; ///< The plain one's type.
    std::uint8_t bankOfA = 0;
    std::uint8_t bankOfB = 0;
    std::uint8_t bankOfC = 0;
    std::int32_t a = 0; ///< A jump's target is counted from the jump.
    std::uint32_t b = 0;
    std::uint32_t c = 0;
    double constant = 0; ///< That is moved, or added.
};

std::vector<QuickInstruction> quicken(const Program& program);

} // namespace footlight
