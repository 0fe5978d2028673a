#include "engine/image/sheet_colors.h"

namespace footlight {

ColorKey resolveKey(const Image& image, ColorKey key) {
    if (std::holds_alternative<PcxColorKey>(key))
        return image.hasAlpha ? ColorKey() : image.indexed() ? ColorKey(0) : ColorKey(Color{});
    const int* index = std::get_if<int>(&key);
    return index && (*index < 0 || *index >= std::ssize(image.palette)) ? ColorKey() : key;
}

Palette keyedPalette(const Image& image, ColorKey key) {
    key = resolveKey(image, key);
    Palette palette = image.palette;
    for (int index = 0; Color& color : palette)
        if (key == ColorKey(index++) || key == ColorKey(Color::fromRgb(color.rgb())))
            color.a = 0;
    return palette;
}

Palette cycledPalette(Palette palette, std::span<const Cycle> cycles, long long tick) {
    for (const Cycle cycle : cycles) {
        const int end = std::min<int>(cycle.to + 1, std::ssize(palette));
        if (cycle.from < 0 || cycle.from >= end || cycle.ticks < 1)
            continue;
        const long long places = tick / cycle.ticks % (end - cycle.from);
        std::rotate(palette.begin() + cycle.from, palette.begin() + end - places, palette.begin() + end);
    }
    return palette;
}

} // namespace footlight
