#pragma once

#include "engine/image/image.h"

#include <functional>

namespace footlight::paint {

enum class Dithering { None, Ordered, Diffused };

struct Reduction {
    int colors = 16; ///< From 2 to 256, the clear one included.
    Dithering dithering = Dithering::None;
    bool keepsClear = false;       ///< Index 0 is for clear pixels alone, whether or not there are any.
    bool keepsTranslucent = false; ///< Otherwise each pixel becomes clear or opaque.
};

/// An indexed copy of a full-colour image. If its colours fit, none changes. Gives nothing once `cancelled`.
std::optional<Image> reduceColors(const Image& image, const Reduction& how,
                                  const std::function<bool()>& cancelled = {});

/// The colours in use, darkest first; nothing if there are more than `most`. Clear pixels do not count.
std::optional<Palette> colorsIn(const Image& image, std::size_t most);

int brightness(Color color);
/// The index of the closest colour. The palette is not empty.
int nearestColor(std::span<const Color> palette, Color color);

} // namespace footlight::paint
