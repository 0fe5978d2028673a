#include "engine/image/pcx.h"

namespace footlight::pcx {
namespace {

constexpr int versionWithoutPalette = 3;
constexpr int brightWhite = 15;

/// The sixteen colours of IBM's adapters: bits for blue, green, red and brightness.
Color ibmColor(int index) {
    constexpr int brown = 6;
    const auto level = [&](int bit) {
        return static_cast<std::uint8_t>((index & bit ? 170 : 0) + (index & 8 ? 85 : 0));
    };
    return {level(4), index == brown ? std::uint8_t{85} : level(2), level(1)};
}

Palette ibmColors(std::initializer_list<int> indices) {
    Palette palette;
    std::ranges::transform(indices, std::back_inserter(palette), ibmColor);
    return palette;
}

bool blank(ByteView bytes) {
    return std::ranges::all_of(bytes, [](std::uint8_t byte) { return byte == 0; });
}

/// No flag marks a CGA code. It comes from a CGA screen, and leaves the rest of the colours blank.
bool isCgaCoded(const Header& header) {
    const auto from = [&](Size screen) { return header.size == screen || header.resolution == screen; };
    if (header.depth() == 1)
        return from({640, 200}) && header.colors[0] >= 16 && blank(header.colors.subspan(1, 5));
    return header.bits == 2 && header.planes == 1 && from({320, 200}) && blank(header.colors.subspan(6, 6));
}

Palette cgaPalette(const Header& header) {
    const int chosen = header.colors[0] >> 4;
    if (header.depth() == 1)
        return ibmColors({0, chosen});
    const std::uint8_t flags = header.colors[3];
    bool redAndCyan = flags & 0x80;
    bool cool = flags & 0x40;
    bool bright = flags & 0x20;
    if (header.paletteInfo != 0) {
        // PC Paintbrush IV stores a sample of the first colour in place of the flags.
        const std::uint8_t green = header.colors[4];
        const std::uint8_t blue = header.colors[5];
        redAndCyan = false;
        cool = green <= blue;
        bright = std::max(green, blue) > 200;
    }
    const int first = (bright ? 8 : 0) + (cool || redAndCyan ? 3 : 2);
    return ibmColors({chosen, first, first + (redAndCyan ? 1 : 2), first + 4});
}

Palette defaultPalette(int count) {
    if (count == 2)
        return ibmColors({0, brightWhite});
    if (count == 4)
        return ibmColors({0, 11, 13, brightWhite});
    Palette palette;
    for (int index = 0; index < count; ++index)
        palette.push_back(ibmColor(count == 8 && index > 0 ? index + 8 : index));
    return palette;
}

} // namespace

Palette headerPalette(const Header& header) {
    const int count = 1 << header.depth();
    Palette stored;
    for (int i = 0; i < count; ++i)
        stored.push_back({header.colors[3 * i], header.colors[3 * i + 1], header.colors[3 * i + 2]});
    const bool allAlike = std::ranges::count(stored, stored[0]) == count;
    const bool ignored = header.version == 0 || header.version == versionWithoutPalette;
    if (ignored || allAlike)
        return defaultPalette(count);
    return isCgaCoded(header) ? cgaPalette(header) : stored;
}

} // namespace footlight::pcx
