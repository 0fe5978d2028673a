#include "editor/paint/picture/palette_edits.h"

#include "editor/layers/recoloring.h"
#include "editor/paint/pixels/reduce.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"

#include <QColor>
#include <numeric>

namespace footlight::paint {
namespace {

bool inCycle(const Sheet& sheet, int index) {
    return std::ranges::any_of(sheet.cycles, [&](Cycle cycle) { return index >= cycle.from && index <= cycle.to; });
}

/// Whether the settings name this entry.
bool isPinned(const Image& image, const Sheet& sheet, int index) {
    return inCycle(sheet, index) || resolveKey(image, sheet.transparent) == ColorKey(index);
}

layers::Indices indicesOf(const layers::Stack* stack) {
    return stack ? stack->usedIndices().set(stack->clearIndex) : layers::Indices();
}

std::size_t highestIndex(const Image& image) {
    // Blocks of a fixed size let the compiler use vectors.
    std::array<std::uint8_t, 32> highest{};
    const std::uint8_t* block = image.pixels.data();
    const std::uint8_t* const end = block + image.pixels.size();
    for (; end - block >= std::ssize(highest); block += highest.size())
        for (std::size_t i = 0; i < highest.size(); ++i)
            highest[i] = std::max(highest[i], block[i]);
    return std::max(std::ranges::max(highest), block == end ? highest[0] : *std::max_element(block, end));
}

std::vector<int> sameOrder(const Palette& palette) {
    std::vector<int> order(palette.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

/// A key that names a colour would no longer find its entry once that is recoloured.
void keyByIndex(Picture& picture) {
    ColorKey& key = picture.info.sheet.transparent;
    if (const auto clear = clearPixel(picture.image, key, false); clear && std::holds_alternative<Color>(key))
        key = indexOf(*clear);
}

/// Greys come first, and then twelve bands of hue.
int hueBand(Color color) {
    const QColor hsv = QColor(color.r, color.g, color.b).toHsv();
    return hsv.saturation() < 32 ? -1 : (hsv.hue() + 15) / 30 % 12;
}

} // namespace

std::size_t paletteLength(const Image& image, const Sheet& sheet, const layers::Stack* stack) {
    std::size_t length = image.palette.size();
    if (length < fullPalette || image.palette.back() != Color{})
        return length;
    // One black stays, since it may be the palette's own last colour.
    const std::size_t firstBlack =
        std::find(image.palette.begin() + 1, image.palette.end(), Color{}) - image.palette.begin();
    const std::size_t last = std::max(firstBlack, highestIndex(image));
    const layers::Indices inLayers = indicesOf(stack);
    while (length - 1 > last && !inLayers[length - 1] && image.palette[length - 1] == Color{} &&
           !isPinned(image, sheet, length - 1))
        --length;
    return length;
}

layers::Indices entriesInUse(const Picture& picture) {
    std::array<bool, fullPalette> inImage{};
    for (const std::uint8_t index : picture.image.pixels)
        inImage[index] = true;
    layers::Indices used = indicesOf(picture.layers ? &*picture.layers : nullptr);
    for (int index = 0; index < std::ssize(picture.image.palette); ++index)
        used[index] = used[index] || inImage[index] || isPinned(picture.image, picture.info.sheet, index);
    return used;
}

std::optional<std::size_t> addColors(Image& image, const Sheet& sheet, std::span<const Color> colors,
                                     const layers::Stack* stack) {
    const std::size_t first = paletteLength(image, sheet, stack);
    if (first + colors.size() > fullPalette)
        return {};
    image.palette.resize(first);
    image.palette.insert(image.palette.end(), colors.begin(), colors.end());
    image.hasAlpha |= usesAlpha(image);
    return first;
}

Palette ramp(Color from, Color to, int count) {
    Palette colors;
    for (int i = 0; i < count; ++i) {
        const auto mix = [&](std::uint8_t Color::* channel) {
            return static_cast<std::uint8_t>(
                std::lround(std::lerp(from.*channel, to.*channel, 1.0 * i / std::max(1, count - 1))));
        };
        colors.push_back({mix(&Color::r), mix(&Color::g), mix(&Color::b), mix(&Color::a)});
    }
    return colors;
}

Result<> reorderPalette(Picture& picture, std::span<const int> order) {
    std::array<std::uint8_t, fullPalette> placeOf{};
    Palette palette;
    for (const int old : order) {
        placeOf[old] = static_cast<std::uint8_t>(palette.size());
        palette.push_back(picture.image.palette[old]);
    }
    picture.colorOrder.assign(order.begin(), order.end());
    return renumberColors(picture, std::move(palette), placeOf);
}

Result<> renumberColors(Picture& picture, Palette palette, const std::array<std::uint8_t, fullPalette>& placeOf) {
    Image& image = picture.image;
    Sheet& sheet = picture.info.sheet;
    std::vector<Cycle> cycles = sheet.cycles;
    for (Cycle& cycle : cycles) {
        const int last = std::min<int>(cycle.to, std::ssize(image.palette) - 1);
        if (cycle.from > last)
            continue;
        const auto [from, to] = std::ranges::minmax(std::span(placeOf).subspan(cycle.from, last - cycle.from + 1));
        if (to - from != last - cycle.from)
            return fail("that would break up the cycle of colours %1 to %2"_msg(cycle.from, cycle.to));
        cycle = {from, to, cycle.ticks};
    }

    if (const Result<> done = picture.layers ? layers::renumberColors(*picture.layers, palette, placeOf) : Result<>();
        !done)
        return done;
    sheet.cycles = std::move(cycles);
    const ColorKey key = resolveKey(image, sheet.transparent);
    if (const int* index = std::get_if<int>(&key))
        sheet.transparent = int{placeOf[*index]};
    image.palette = std::move(palette);
    for (std::uint8_t& index : image.pixels)
        index = placeOf[index];
    return {};
}

Result<> moveColor(Picture& picture, int from, int to) {
    std::vector<int> order = sameOrder(picture.image.palette);
    order.erase(order.begin() + from);
    order.insert(order.begin() + to, from);
    return reorderPalette(picture, order);
}

Result<> sortColors(Picture& picture, std::span<const int> entries, ColorOrder order) {
    std::vector<int> places(entries.begin(), entries.end());
    std::erase_if(places, [&](int index) {
        return isPinned(picture.image, picture.info.sheet, index) ||
               (picture.layers && index == picture.layers->clearIndex);
    });
    std::vector<int> sorted = places;
    std::ranges::sort(sorted, {}, [&](int index) {
        const Color color = picture.image.palette[index];
        return std::tuple(order == ColorOrder::Hue ? hueBand(color) : 0, brightness(color), index);
    });
    std::vector<int> all = sameOrder(picture.image.palette);
    for (std::size_t i = 0; i < places.size(); ++i)
        all[places[i]] = sorted[i];
    return reorderPalette(picture, all);
}

Result<> removeUnusedColors(Picture& picture, std::span<const int> entries, const layers::Indices& usedElsewhere) {
    const layers::Indices used = entriesInUse(picture) | usedElsewhere;
    std::vector<int> order = sameOrder(picture.image.palette);
    order.resize(paletteLength(picture.image, picture.info.sheet, picture.layers ? &*picture.layers : nullptr));
    if (std::erase_if(order, [&](int index) { return !used[index] && std::ranges::count(entries, index) > 0; }) == 0)
        return fail("the picture uses those colours; replace them first"_msg);
    return reorderPalette(picture, order);
}

void recolor(Picture& picture, std::size_t first, std::span<const Color> colors) {
    keyByIndex(picture);
    std::ranges::copy(colors, picture.image.palette.begin() + first);
    picture.image.hasAlpha |= usesAlpha(picture.image);
}

void replacePalette(Picture& picture, Palette palette) {
    keyByIndex(picture);
    Image& image = picture.image;
    for (std::size_t i = 0; i < std::min(palette.size(), image.palette.size()); ++i)
        palette[i].a = image.palette[i].a;

    const layers::Indices used = entriesInUse(picture);
    std::size_t needed = image.palette.size();
    while (needed > 0 && !used[needed - 1])
        --needed;
    for (std::size_t i = palette.size(); i < needed; ++i)
        palette.push_back(image.palette[i]);
    image.palette = std::move(palette);
}

void makeFullColor(Picture& picture) {
    Sheet& sheet = picture.info.sheet;
    Image& image = picture.image;
    const ColorKey key = resolveKey(image, sheet.transparent);
    image = toFullColor(keyed(std::move(image), key));
    image.hasAlpha |= key != ColorKey();
    sheet.transparent = NoColorKey();
    sheet.cycles.clear();
    if (picture.layers)
        layers::makeFullColor(*picture.layers);
}

} // namespace footlight::paint
