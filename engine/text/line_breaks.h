#pragma once

#include <string_view>
#include <vector>

namespace footlight {

/// For each character, 1 if a line may begin with it, by the Unicode Line Breaking Algorithm (UAX #14, version 15.0).
/// Thai and its neighbours would need a dictionary, and break only at spaces and U+200B.
std::vector<char> lineBreaksOf(std::u32string_view text);

} // namespace footlight
