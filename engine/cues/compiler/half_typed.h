#pragma once

#include "engine/cues/builtins.h"
#include "engine/cues/tokens.h"

namespace footlight {

/// What must be added for half-typed code to parse: its closing quotes and brackets, and the arguments that it owes.
std::string endingFor(std::string_view code, CodeKind kind);

/// How many arguments a call cannot do without. 0 unless it is of a builtin.
std::size_t argumentsNeededBy(std::string_view name);

/// What stands before `tokens[word]` and leads to it, with its dot: "all('foe')[0]."; empty if nothing does.
std::string qualifierOf(std::string_view code, std::span<const Token> tokens, std::size_t word);

} // namespace footlight
