#include "engine/image/sheet_colors.h"

#include "engine/image/pixels.h"
#include <array>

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

Image keyed(Image image, ColorKey key) {
    image.palette = keyedPalette(image, key);
    if (const Color* color = std::get_if<Color>(&key); color && !image.indexed()) {
        for (std::size_t at = 0; at < image.pixels.size(); at += sizeof(Color)) {
            if (Color{image.pixels[at], image.pixels[at + 1], image.pixels[at + 2]} == *color)
                image.pixels[at + 3] = 0;
        }
    }
    image.hasAlpha |= usesAlpha(image);
    return image;
}

void cyclePalette(std::span<Color> palette, std::span<const Cycle> cycles, int tick) {
    std::array<Color, 256> before;
    const int last = static_cast<int>(std::min(palette.size(), before.size())) - 1;
    for (const Cycle& cycle : cycles) {
        const int length = std::min(cycle.to, last) - cycle.from + 1;
        if (cycle.from < 0 || length < 2 || cycle.ticks < 1)
            continue;
        const int turn = tick / cycle.ticks % length;
        std::copy_n(palette.begin() + cycle.from, length, before.begin());
        for (int i = 0; i < length; ++i) {
            Color& entry = palette[cycle.from + (i + turn) % length];
            entry = {before[i].r, before[i].g, before[i].b, entry.a};
        }
    }
}

} // namespace footlight
