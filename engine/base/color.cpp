#include "engine/base/color.h"

#include <charconv>
#include <fmt/compile.h>

namespace footlight {

std::optional<Color> parseColor(std::string_view text) {
    if (text.size() != 7 || text[0] != '#')
        return std::nullopt;
    std::uint32_t rgb = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, rgb, 16).ptr != end)
        return std::nullopt;
    return Color::fromRgb(rgb);
}

std::string toHex(Color color) {
    return fmt::format(FMT_COMPILE("#{:06x}"), color.rgb());
}

} // namespace footlight
