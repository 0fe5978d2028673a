#pragma once

#include "engine/cues/game.h"

/// Extensions are in lower case, with the dot.
namespace footlight::importing {

/// The whole image. A PNG or a GIF shows the transparent colour as clear; a PCX keeps it as a colour.
Result<Bytes> encodeSheet(const Image& image, ColorKey key, std::string_view extension);

/// A GIF, an APNG or a WebP plays the animation, with its colour cycles and only a GIF is enlarged
/// by `scale`. Other formats get its frames in one row.
Result<Bytes> encodeAnimation(const Image& image, const Sheet& sheet, const Animation& animation, double tickRate,
                              std::string_view extension, int scale = 1);

/// Whether an animated GIF can show every frame as it is.
bool fitsAnimatedGif(const Image& image, const Sheet& sheet, const Animation& animation);

} // namespace footlight::importing
