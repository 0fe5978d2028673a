#pragma once

#include "editor/formats/palette_file.h"
#include "editor/paint/picture/picture.h"

namespace footlight::paint {

using importing::fullPalette;

/// How many entries count. A PCX file fills up its palette with blacks, which are room for more.
/// `stack` is the layers of which the image is one.
std::size_t paletteLength(const Image& image, const Sheet& sheet, const layers::Stack* stack = nullptr);

/// Those that any pixel has, or that the settings name.
layers::Indices entriesInUse(const Picture& picture);

/// Appends the colours, and gives the index of the first; nothing if there is no room for them all.
std::optional<std::size_t> addColors(Image& image, const Sheet& sheet, std::span<const Color> colors,
                                     const layers::Stack* stack = nullptr);
/// `count` colours in even steps, both ends included.
Palette ramp(Color from, Color to, int count);

// These keep the picture as it looks, cycles and transparency included, or else refuse.
/// Entry `i` becomes the one that was at `order[i]`. Entries that are left out must be unused.
Result<> reorderPalette(Picture& picture, std::span<const int> order);
/// Index `i` becomes `placeOf[i]` in `palette`.
Result<> renumberColors(Picture& picture, Palette palette, const std::array<std::uint8_t, fullPalette>& placeOf);
Result<> moveColor(Picture& picture, int from, int to);
enum class ColorOrder { Brightness, Hue };
/// The transparent entry and those in cycles stay in their places.
Result<> sortColors(Picture& picture, std::span<const int> entries, ColorOrder order);
Result<> removeUnusedColors(Picture& picture, std::span<const int> entries, const layers::Indices& usedElsewhere = {});

/// Gives other colours to the entries from `first` on, which exist.
void recolor(Picture& picture, std::size_t first, std::span<const Color> colors);
/// Recolours the picture, index for index. Entries past the new palette stay while they are needed.
void replacePalette(Picture& picture, Palette palette);
/// The key becomes alpha. Cycles end.
void makeFullColor(Picture& picture);

} // namespace footlight::paint
