#include "editor/import/assembly.h"

#include "editor/formats/palette_file.h"
#include "engine/base/limits.h"
#include "engine/image/pixels.h"
#include "engine/image/sheet_colors.h"

#include <bitset>

namespace footlight::importing {
namespace {

using Entries = std::bitset<fullPalette>;

/// A longer row of frames is folded, so that the sheet stays handy in other programs.
constexpr int longestRow = 4096;

Entries usedEntries(const Image& image) {
    Entries used;
    for (const std::uint8_t index : image.pixels)
        used[index] = true;
    return used;
}

/// One palette for several pictures. The first keeps its indices, and the others do where they can.
class SharedPalette {
public:
    SharedPalette(const Image& first, ColorKey key) : colors_(first.palette), taken_(usedEntries(first)) {
        if (const int* index = std::get_if<int>(&key)) {
            keyIndex_ = *index;
            claim(keyIndex_, keyIndex_ < std::ssize(colors_) ? colors_[keyIndex_] : Color{});
        }
    }

    /// Changes the picture's indices. False, and the picture is spoilt, if its colours do not fit.
    bool takeIn(Image& picture) {
        const Entries used = usedEntries(picture);
        std::array<std::uint8_t, fullPalette> moved{};
        for (int index = 0; index < std::ssize(picture.palette); ++index) {
            const int place = used[index] && index != keyIndex_ ? placeFor(picture.palette[index], index) : index;
            if (place < 0)
                return false;
            moved[index] = place;
        }
        for (std::uint8_t& index : picture.pixels)
            index = moved[index];
        return true;
    }

    const Palette& colors() const { return colors_; }

private:
    int claim(int index, Color color) {
        colors_.resize(std::max<std::size_t>(colors_.size(), index + 1));
        colors_[index] = color;
        taken_[index] = true;
        return index;
    }

    int placeFor(Color color, int own) {
        if (own < std::ssize(colors_) && colors_[own] == color)
            return claim(own, color);
        for (int index = 0; index < std::ssize(colors_); ++index) {
            if (colors_[index] == color && index != keyIndex_)
                return claim(index, color);
        }
        // Colours that the first picture has but does not use are replaced only when there is no other room.
        if (colors_.size() < fullPalette)
            return claim(std::max<int>(own, colors_.size()), color);
        for (int step = 0; step < std::ssize(colors_); ++step) {
            if (const int index = (own + step) % std::ssize(colors_); !taken_[index])
                return claim(index, color);
        }
        return -1;
    }

    Palette colors_;
    Entries taken_;
    int keyIndex_ = -1;
};

bool mergePalettes(std::vector<Image>& pictures, ColorKey key) {
    if (!std::ranges::all_of(pictures, &Image::indexed))
        return false;
    std::vector<Image> merged = pictures;
    SharedPalette shared(merged[0], key);
    if (!std::ranges::all_of(merged, [&](Image& picture) { return shared.takeIn(picture); }))
        return false;
    for (Image& picture : merged)
        picture.palette = shared.colors();
    pictures = std::move(merged);
    return true;
}

/// The entry that fills what no picture covers. It adds one if need be; nothing if the palette is full.
std::optional<int> clearEntry(std::vector<Image>& pictures, ColorKey key) {
    const Palette shown = keyedPalette(pictures[0], key);
    const auto found = std::ranges::find(shown, 0, &Color::a);
    if (found == shown.end()) {
        if (shown.size() == fullPalette)
            return std::nullopt;
        for (Image& picture : pictures)
            picture.palette.push_back({0, 0, 0, 0});
    }
    return static_cast<int>(found - shown.begin());
}

void makeFullColor(std::vector<Image>& pictures, Assembly& assembly) {
    const bool byIndex = std::holds_alternative<int>(assembly.key);
    for (Image& picture : pictures)
        picture = toFullColor(byIndex ? keyed(picture, assembly.key) : picture);
    assembly.key = byIndex ? ColorKey() : assembly.key;
    assembly.palettes = Palettes::FullColor;
}

/// It prefers a number that leaves no empty cell.
int columnsFor(int count, Size cell) {
    const int needed = (count - 1) / (limits::imageSide / cell.height) + 1;
    const int most = std::clamp(std::max(longestRow / cell.width, needed), 1, count);
    for (int columns = most; columns >= needed; --columns) {
        if (count % columns == 0)
            return columns;
    }
    return most;
}

Point offsetIn(Size cell, Size picture, Anchor anchor) {
    const Point room{cell.width - picture.width, cell.height - picture.height};
    return anchor == Anchor::TopLeft ? Point{} : Point{room.x / 2, anchor == Anchor::Centre ? room.y / 2 : room.y};
}

Result<Assembly> join(std::vector<Image> pictures, const Recipe& recipe) {
    Assembly assembly{.frames = static_cast<int>(pictures.size()), .key = recipe.key, .rearranged = true};
    Size& cell = assembly.frameSize;
    for (const Image& picture : pictures)
        cell = {std::max(cell.width, picture.size.width), std::max(cell.height, picture.size.height)};
    const Result<Size> size = sheetSizeFor(assembly.frames, cell);
    if (!size)
        return fail(size.error());
    const int columns = size->width / cell.width;

    if (!std::ranges::all_of(pictures, [&](const Image& each) { return each.palette == pictures[0].palette; })) {
        assembly.palettes = Palettes::Merged;
        if (!mergePalettes(pictures, recipe.key))
            makeFullColor(pictures, assembly);
    }
    const bool padded = assembly.frames % columns != 0 ||
                        std::ranges::any_of(pictures, [&](const Image& each) { return each.size != cell; });
    const std::optional<int> filler = padded && pictures[0].indexed() ? clearEntry(pictures, recipe.key) : 0;
    if (!filler)
        makeFullColor(pictures, assembly);

    assembly.image = blankImage(*size, pictures[0].palette);
    std::ranges::fill(assembly.image.pixels, filler.value_or(0));
    const Sheet sheet{*size, cell};
    for (int frame = 0; const Image& picture : pictures) {
        copyPixels(picture, Rect::at({}, picture.size), assembly.image,
                   sheet.frameRect(frame++).corner() + offsetIn(cell, picture.size, recipe.anchor));
    }
    assembly.image.hasAlpha = usesAlpha(assembly.image);
    return assembly;
}

Result<Assembly> cut(Image picture, const Recipe& recipe) {
    const Grid grid = recipe.grid.cell.empty() ? Grid{picture.size} : recipe.grid;
    const Size count = grid.countIn(picture.size);
    if (count.empty())
        return fail(
            "no whole frame fits into the picture, which is %1 by %2"_msg(picture.size.width, picture.size.height));
    Assembly assembly{.frameSize = grid.cell,
                      .frames = static_cast<int>(count.area()),
                      .key = recipe.key,
                      .rearranged = grid.margin != Point{} || grid.spacing != Point{}};
    if (!assembly.rearranged) {
        assembly.image = std::move(picture);
        return assembly;
    }
    assembly.image = blankImage({count.width * grid.cell.width, count.height * grid.cell.height}, picture.palette);
    assembly.image.hasAlpha = picture.hasAlpha;
    for (int row = 0; row < count.height; ++row) {
        for (int column = 0; column < count.width; ++column)
            copyPixels(picture, grid.cellAt(column, row), assembly.image, Grid{grid.cell}.cellAt(column, row).corner());
    }
    return assembly;
}

} // namespace

Size Grid::countIn(Size image) const {
    if (cell.empty())
        return {};
    return {std::max(0, image.width - margin.x + spacing.x) / (cell.width + spacing.x),
            std::max(0, image.height - margin.y + spacing.y) / (cell.height + spacing.y)};
}

Rect Grid::cellAt(int column, int row) const {
    return Rect::at(margin + Point{column * (cell.width + spacing.x), row * (cell.height + spacing.y)}, cell);
}

Result<Size> sheetSizeFor(int count, Size cell) {
    const int columns = columnsFor(count, cell);
    return checkedImageSize(1LL * columns * cell.width, ((count - 1LL) / columns + 1) * cell.height);
}

Result<Assembly> assemble(std::vector<Image> pictures, const Recipe& recipe) {
    Result<Assembly> assembly =
        pictures.size() == 1 ? cut(std::move(pictures[0]), recipe) : join(std::move(pictures), recipe);
    if (assembly)
        assembly->key = resolveKey(assembly->image, assembly->key);
    return assembly;
}

} // namespace footlight::importing
