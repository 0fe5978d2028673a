#pragma once

#include "engine/project/json.h"

namespace footlight {

/// The list at the start of `text`. Null unless it is long, and holds only plainly written numbers that fit an int.
SharedRow readIntegerRow(std::string_view text);

/// Where the first number after `offset` stands in a row's text.
Span nextNumberIn(const IntegerRow& row, std::uint32_t offset);

} // namespace footlight
