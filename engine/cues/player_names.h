#pragma once

#include <string>
#include <string_view>

namespace footlight {

/// A name close to this one that cues can use for a player, a part or a variable, and that hides nothing.
std::string asPlayerName(std::string_view wanted);

} // namespace footlight
