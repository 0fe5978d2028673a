#pragma once

#include "engine/sim/runtime.h"

/// What the interpreter does with values whose type is known only in play.
namespace footlight {

[[noreturn]] void numberIsTooLarge();

/// The number, or a fault if it is not finite.
inline double requireFinite(double number) {
    if (!std::isfinite(number))
        numberIsTooLarge();
    return number;
}

/// The value as one of a type, or a fault if it is not one.
Value conform(const WorldState& world, Value value, Type type);
/// Makes the value an instruction's result, as one of its type.
void put(Runtime& runtime, const Instruction& in, Value value);
bool equal(Runtime& runtime, const Value& a, const Value& b);

/// Appends the value as `log` and {…} show it.
void appendValue(const WorldState& world, std::string& text, const Value& value);
/// Fills the runtime's buffer with the arguments, as plain text or as markup.
void formatIntoBuffer(Runtime& runtime, std::span<const Argument> parts, bool asMarkup);
std::string_view translate(const WorldState& world, const std::string& text);

/// Players and assets are given by name.
Json toJson(const WorldState& world, const Value& value);

const std::vector<Value>& itemsOf(const Value& list);
std::vector<Value>& itemsToChange(Runtime& runtime, Value& list);
/// A value that is fit to be an item of the list.
Value asItemOf(const WorldState& world, Type list, Value item);
/// The index as a position in the list, or a fault if it is none.
std::size_t positionIn(const std::vector<Value>& items, double index);

} // namespace footlight
