#pragma once

#include "engine/sim/runtime.h"

namespace footlight {

/// Carries out a Call instruction. It gives nothing if the action takes time, and has set what the steps wait for.
std::optional<Value> callBuiltin(Runtime& runtime, const Instruction& instruction);

/// The index of the game's translation that suits a locale such as "de_AT" best, or -1.
int findLocale(const Game& game, std::string_view locale);

} // namespace footlight
