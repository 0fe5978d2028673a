#pragma once

#include "engine/sim/runtime.h"

/// What the interpreter does with values whose type is known only in play.
namespace footlight {

/// What an item of a list counts as against a tick's limit, whatever it takes on this platform.
inline constexpr std::size_t itemBytes = 32;

[[noreturn]] void wrongType(Type wanted, Type found);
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
/// A removed player equals null, and itself, but no other removed player.
bool equal(Runtime& runtime, const Value& a, const Value& b);

/// Players and assets are given by name.
Json toJson(const WorldState& world, const Value& value);

std::span<const Value> itemsOf(const Value& list);
Items& itemsToChange(Runtime& runtime, Value& list);
/// The value as an item of a list, or a field of a record, where those are of this type.
Value asPart(const WorldState& world, Value value, Type type);
/// The index as a position in a list of so many items, or a fault if it is none.
std::size_t positionIn(std::size_t count, double index);

} // namespace footlight
