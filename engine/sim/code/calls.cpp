#include "engine/sim/code/calls.h"

#include "engine/sim/code/values.h"

namespace footlight {
namespace {

using Form = BuiltinInfo::Form;

bool isAimedAtRemoved(const Call& call) {
    // A second player is what `behind` and its like aim at.
    return call.isPlayer(0) &&
           (isRemoved(call.world, call.number(0)) || (call.isPlayer(1) && isRemoved(call.world, call.number(1))));
}

void deliver(Runtime& runtime, const Instruction& in, double number) {
    runtime.number(in.a) = requireFinite(number);
}

void deliver(Runtime& runtime, const Instruction& in, bool truth) {
    runtime.number(in.a) = truth ? 1 : 0;
}

void deliver(Runtime& runtime, const Instruction& in, PlayerId player) {
    runtime.number(in.a) = toScalar(player);
}

void deliver(Runtime& runtime, const Instruction& in, Value value) {
    put(runtime, in, std::move(value));
}

template <auto function, Form form, BuiltinInfo::Subject subject>
bool perform(Runtime& runtime, const Instruction& in) {
    const Call call(runtime, in);
    constexpr bool isAimed = subject == BuiltinInfo::Subject::Player || subject == BuiltinInfo::Subject::Machine;
    if constexpr (form == Form::TimedAction) {
        // Even so a turn passes, or a loop of such actions would never end its tick.
        const Wait wait = isAimed && isAimedAtRemoved(call) ? Wait() : function(call);
        runtime.steps->waiting = wait.until;
        runtime.steps->dueTurn = runtime.book(wait.turns);
    } else if constexpr (std::is_void_v<decltype(function(call))>) {
        if (!isAimed || !isAimedAtRemoved(call))
            function(call);
    } else if (auto result = function(call); in.type != Type::Base::Nothing) {
        deliver(runtime, in, std::move(result));
    }
    return form != Form::TimedAction;
}

using S = BuiltinInfo::Subject;

constexpr std::array functions{
#define BUILTIN(id, function, name, form, subject, ...) &perform<builtin::function, Form::form, subject>,
#include "engine/cues/builtin_rows.h"
#undef BUILTIN
};

} // namespace

bool callBuiltin(Runtime& runtime, const Instruction& instruction) {
    return functions[instruction.c.index()](runtime, instruction);
}

} // namespace footlight
