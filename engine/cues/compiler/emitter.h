#pragma once

#include "engine/cues/compiler/value_source.h"
#include "engine/cues/program.h"

namespace footlight {

/// A value that compiled code has left in a cell.
struct Term {
    Operand operand{};
    Type type{};
    ValueSource source{};
};

/// Jumps that wait to learn their target.
using Jumps = std::vector<std::uint32_t>;

/// Appends one routine's instructions to a program, and hands out its local cells.
class Emitter {
public:
    explicit Emitter(Program& program) : program_(program), entry_(here()) {}

    Site site; ///< Of the instructions that follow.

    std::uint32_t branch = 0; ///< See `Pause`.

    std::uint32_t here() const { return static_cast<std::uint32_t>(program_.instructions.size()); }
    void emit(Instruction instruction);
    /// Emits an instruction whose result goes into a new local.
    Term produce(Instruction instruction, Type result);
    void move(Term to, Operand from);
    /// The value as it is now, in a cell that no later code assigns.
    Term kept(Term term);
    /// If the last instruction made this plain text of parts, drops it and gives the parts. Otherwise gives none.
    std::vector<Argument> takeBackParts(Term text);

    std::uint32_t jump(Op op = Op::Jump, bool when = true, Operand b = {}, Operand c = {});
    void land(const Jumps& jumps);
    void loopTo(std::uint32_t target);

    Term local(Type type);
    /// For a local whose type has turned out to be narrower.
    void noteType(Term local);
    Term constant(Type type, Value value);
    Term scalar(Type type, double number) { return constant(type, Value(type, number)); }
    Term number(double value) { return scalar(Type::Base::Number, value); }
    std::optional<double> constantNumber(Term term) const;
    Operand arguments(std::span<const Argument> list);
    Operand arguments(std::span<const Term> terms);

    Operand functionCall(FunctionCall call);

    /// Locals made after `mark` are given up by `release`.
    FrameSize mark() const { return used_; }
    void release(FrameSize mark);
    /// Only empties them. A local that still shared a list would make the next change to that list copy it.
    void empty(FrameSize mark);
    /// Only gives them up.
    void rewind(FrameSize mark) { used_ = mark; }
    /// Keeps all that has ever been handed out, for code that runs side by side with what came before.
    void keepAll();
    FrameSize frame() const { return largest_; }

    Routine finish(Operand result = {Bank::Local, 0});

private:
    void notePause(const Instruction& instruction);

    Program& program_;
    std::uint32_t entry_;
    FrameSize used_;
    FrameSize largest_{1, 1};
    std::vector<Type> numberTypes_; ///< Of the locals. Nothing for those that belong to other branches.
    std::vector<Type> objectTypes_;
    std::uint32_t sharing_ = 0; ///< No local object from this one on shares anything with a variable.
    std::optional<Term> justProduced_;
};

} // namespace footlight
