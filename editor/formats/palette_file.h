#pragma once

#include "editor/formats/artwork.h"

/// Extensions are in lower case, with the dot.
namespace footlight::importing {

inline constexpr std::size_t fullPalette = 256;

/// Reads GIMP, JASC, RIFF, Adobe, Paint.NET and hex palettes. They may have more colours than an image can.
Result<Palette> readPalette(ByteView file, std::string_view extension);
/// A `.pal` is written as JASC. Refuses a palette that the format cannot hold.
Result<Bytes> encodePalette(const Palette& palette, std::string_view extension);
Result<Bytes> encodeRiffPalette(const Palette& palette);

/// Refuses a palette that has more colours than an image can.
Result<Palette> fittingAnImage(Palette palette);
/// The file's own palette, or else the colours of its first frame in the order in which they appear.
Result<Palette> paletteOf(const Artwork& artwork);
/// The same picture with a palette; nothing if it has too many colours. Clear pixels share one entry.
std::optional<Image> toIndexed(const Image& image);

} // namespace footlight::importing
