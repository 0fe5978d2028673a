#pragma once

#include "engine/base/id.h"
#include "engine/cues/value.h"
#include "engine/project/project.h"

namespace footlight {

/// Where a cell is. Each bank has numbers and objects, and an instruction knows which it means.
/// Reached has one object: the one that the last Reach instruction found, in its own place and not as a copy.
enum class Bank : std::uint32_t { Local, Constant, Own, Property, Game, Reached };
inline constexpr std::size_t bankCount = 6;

struct Operand {
    std::uint32_t bits = 0;

    constexpr Operand() = default;
    constexpr Operand(Bank bank, std::uint32_t index) : bits(index << 3 | static_cast<std::uint32_t>(bank)) {}
    /// A number that is no cell: a jump's target, a count or an id.
    static constexpr Operand immediate(std::size_t value) { return {Bank::Local, static_cast<std::uint32_t>(value)}; }

    constexpr std::uint32_t bank() const { return bits & 7; }
    constexpr std::uint32_t index() const { return bits >> 3; }
    friend constexpr bool operator==(Operand, Operand) = default;
};

/// `a` is the result, or a jump's target. "Typed" operands are numbers or objects as the instruction's type says.
enum class Op : std::uint8_t {
    Return,     ///< With the number b.
    Move,       ///< a = b
    MoveObject, ///< a = b
    Add,        ///< a = b + c, as are the next four. A result that is not finite is a fault.
    Subtract,
    Multiply,
    Divide,
    Modulo,
    AddAny, ///< The object a = the objects b + c: two numbers, two lists, or a text and anything.
    Jump,
    Loop,              ///< A jump back, which counts as a pass.
    JumpIfTrue,        ///< If b is true. Each test is reversed when `flag` is false.
    JumpIfLess,        ///< If b < c.
    JumpIfAtMost,      ///< If b <= c.
    JumpIfEqual,       ///< If b == c.
    JumpIfSamePlayer,  ///< If b == c, or one is null and the other has been removed.
    JumpIfSame,        ///< If the objects b and c are equal.
    JumpIfRemoved,     ///< If player b has been removed.
    JumpIfGone,        ///< If it has also left.
    JumpIfHasVariable, ///< If player b has the variable with the symbol c.
    JumpIfHasFunction, ///< If it has the function.
    JumpIfSceneHas,    ///< If the scene has the variable.
    JumpIfLocale,      ///< If the translation numbered b is in use.
    Box,               ///< The object a = the typed b.
    Conform,           ///< The typed a = the object b, or a fault. With `flag`, a record gives null.
    Release,           ///< Empties the local objects from b up to c, so that what they shared can change in place.
    Format,            ///< The text a = c arguments from b. With `flag`, it stays in the interpreter's buffer.
    FormatInto,        ///< The same, where a is already a text, which is appended to if it is the first argument.
    MakeList,          ///< The list or record a = c arguments from b.
    GetItem,           ///< The typed a = b[c], of a list or a text. With `flag`, of a record.
    SetItem,           ///< b[c] = the typed a. With `flag`, of a record.
    ReachItem,         ///< Finds b[c]. With `flag`, it is going to be changed.
    FindField,         ///< a = the position of the field of b that the text c names. With `flag`, -1 if b is a player.
    FindItem,          ///< a = the position in the list b that the object c gives: a number, or a record's name.
    FindRow,           ///< a = the position of the row that the text c names, in the table numbered b.
    GetVariable,       ///< The typed a = player b's variable with the symbol c.
    SetVariable,
    ReachVariable,
    GetSceneVariable, ///< The typed a = the scene's variable with the symbol c.
    SetSceneVariable,
    ReachSceneVariable,
    GetProperty, ///< The typed a = player b's property c.
    SetProperty,
    GetTiles, ///< The typed a = a player's tiles, a row or a cell. The arguments from b are the player and the indices.
    SetTiles,
    CountTiles, ///< a = the length of that.
    FindPlayer, ///< a = the player with the symbol c, or null.
    Ease, ///< a = where a tween is. Its arguments, from b: the start, the end, the turns so far and in all, the easing.
    Call, ///< The typed a = the builtin c, with arguments from b. With `flag` it assigns a setting.
    CallFunction, ///< The typed a = what the call numbered c gives, with arguments from b.
    Leave,        ///< Ends a function, with the typed b unless the type is Nothing.
    Together,     ///< Waits for branches that begin at each of the c arguments from b, and end with Return.
};

struct Instruction {
    Op op = Op::Return;
    bool flag = false;
    Type type{};
    Operand a{};
    Operand b{};
    Operand c{};
};

/// One input of a call, a list or a text. A call's end with one whose type is Nothing.
struct Argument {
    Operand operand{};
    Type type{};
    // For Format:
    bool isSpent = false; ///< Nothing reads its cell again.
    bool padsWithZeros = false;
    int width = 0;
    int decimals = -1;
};

/// A part of a JSON string or value. Its line and column are worked out only if they are needed.
struct Site {
    const SourceFile* file = nullptr;
    Span whole{};
    std::optional<Span> part{};

    Span span() const { return part ? file->spanWithin(whole, *part) : whole; }
    Place place() const { return file ? file->place(span()) : Place{.span = part.value_or(whole)}; }
};

/// Where a piece of code begins. The default is none.
struct Routine {
    std::uint32_t entry = 0;

    explicit operator bool() const { return entry != 0; }
};

struct FrameSize {
    std::uint32_t numbers = 0;
    std::uint32_t objects = 0;
};

using FunctionId = Id<struct Function>;

/// What a CallFunction instruction calls.
struct FunctionCall {
    /// Whose function it is. A player is the first argument.
    enum class Target : std::uint8_t { Self, Game, Scene, Player };

    Target target = Target::Self;
    FunctionId function{}; ///< For Self and Game.
    int symbol = 0;        ///< Its name, for the others.
    FrameSize used{};      ///< The caller's locals. The function's come after them, with its parameters first.
    // What the code around it allows for.
    bool acts = false;
    bool takesTime = false;
};

/// An instruction at which steps may wait, with all that a save slot must keep for them to go on from there.
struct Pause {
    struct Local {
        std::uint32_t index = 0;
        Type type{};
    };

    std::uint32_t instruction = 0;
    Routine routine{};
    std::uint32_t branch = 0; ///< The entry of the innermost branch of a `together` that it lies in, if any.
    std::vector<Local> locals{};
};

struct Program {
    std::vector<Instruction> instructions{1};
    std::vector<Site> sites{1}; ///< One for each instruction.
    std::vector<Argument> arguments;
    std::vector<FunctionCall> calls;
    std::vector<Pause> pauses; ///< In order.
    Cells constants;
    FrameSize largestFrame;
};

/// See `compileExpression`. It leaves its value in the first local object.
struct Expression {
    Program program;
    Routine routine;
    bool acts = false; ///< It calls a function that changes things, so it must run on a copy of the world.
};

} // namespace footlight
