#pragma once

#include "engine/sim/runtime.h"

/// Making texts of values.
namespace footlight {

/// A fault if no text may be so long.
void limitText(std::size_t bytes);
/// Appends the value as `log` and {…} show it.
void appendValue(const WorldState& world, std::string& text, const Value& value);
/// Fills the runtime's buffer with the arguments, as plain text or as markup.
void formatIntoBuffer(Runtime& runtime, std::span<const Argument> parts, bool asMarkup);
/// Assigns the arguments to a text. If they begin with that text, this costs only what the rest do.
void formatInto(Runtime& runtime, Value& text, std::span<const Argument> parts);
/// As `text.find(part)`, with what the search costs counted against the tick.
std::size_t findPart(Runtime& runtime, std::string_view text, std::string_view part);
std::string_view translate(const WorldState& world, const std::string& text);

} // namespace footlight
