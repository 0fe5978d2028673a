#pragma once

#include "engine/sim/cast/players.h"

namespace footlight {

/// Carries out a Call instruction, and says whether the code goes on. If not, it has set what the steps wait for.
bool callBuiltin(Runtime& runtime, const Instruction& instruction);

/// What a built-in's function is given. If the built-in has a subject, that is its argument 0.
class Call {
public:
    Call(Runtime& running, const Instruction& instruction)
        : runtime(running), world(*running.world), instruction_(instruction),
          arguments_(&running.program->arguments[instruction.b.index()]) {}

    Runtime& runtime;
    WorldState& world;

    bool has(int index) const { return arguments_[index].type != Type::Base::Nothing; }
    /// As the compiler knew it.
    Type typeOf(int index) const { return arguments_[index].type; }
    bool isPlayer(int index) const { return arguments_[index].type == Type::Base::Player; }
    double number(int index) const { return runtime.number(arguments_[index].operand); }
    int whole(int index) const { return static_cast<int>(number(index)); }
    /// Kept from 0 to 1.
    double share(int index) const { return number(index) > 0 ? std::min(number(index), 1.0) : 0; }
    Vec2 point(int index) const { return {number(index), number(index + 1)}; }
    Value& object(int index) const { return runtime.object(arguments_[index].operand); }
    Value value(int index) const { return runtime.valueAt(arguments_[index].operand, arguments_[index].type); }
    /// A fault if it is null or has gone.
    Slot player(int index) const { return requirePlayer(runtime, number(index)); }
    /// The player before the dot, of a built-in that can do without one.
    PlayerId addressee() const { return isPlayer(0) ? world.cast.idOf(player(0)) : PlayerId(); }

    /// For a setting: whether it is to take argument 0 as its value.
    bool assigns() const { return instruction_.flag; }
    Stage& stage() const { return *runtime.actor.stage; }
    const Site& site() const { return runtime.program->sites[&instruction_ - runtime.program->instructions.data()]; }

private:
    const Instruction& instruction_;
    const Argument* arguments_;
};

/// What the steps wait for, once an action that takes time has begun.
struct Wait {
    int turns = 1; ///< Until they go on, or first ask whether they can.
    Steps::Waiting until = Steps::Waiting::Turn;
};

/// The functions that the rows of builtin_rows.h name. They are defined in the folder `builtins`, by job.
namespace builtin {

/// What a row's function returns: `double`, `bool`, `PlayerId` or nothing where that is its result, and else a Value.
template <BuiltinInfo::Form form, Type::Base base, int depth>
constexpr auto returnedBy() {
    if constexpr (form == BuiltinInfo::Form::TimedAction)
        return std::type_identity<Wait>();
    else if constexpr (base == Type::Base::Nothing)
        return std::type_identity<void>();
    else if constexpr (base == Type::Base::Number && depth == 0)
        return std::type_identity<double>();
    else if constexpr (base == Type::Base::Boolean && depth == 0)
        return std::type_identity<bool>();
    else if constexpr (base == Type::Base::Player && depth == 0)
        return std::type_identity<PlayerId>();
    else
        return std::type_identity<Value>();
}

template <BuiltinInfo::Form form, Type result>
using Returned = decltype(returnedBy<form, result.base, result.depth>())::type;

using enum Type::Base;

#define BUILTIN(id, function, name, form, subject, result, ...)                                                        \
    Returned<BuiltinInfo::Form::form, Type(result)> function(const Call& call);
#include "engine/cues/builtin_rows.h"
#undef BUILTIN

} // namespace builtin
} // namespace footlight
