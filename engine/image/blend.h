#pragma once

#include <cstdint>

namespace footlight {

/// How a colour joins the one beneath it.
enum class Blend : std::uint8_t { Normal, Add, Multiply };

} // namespace footlight
