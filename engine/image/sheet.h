#pragma once

#include "engine/base/color.h"
#include "engine/base/geometry.h"

#include <variant>
#include <vector>

namespace footlight {

/// Rotates the palette entries `from` to `to` by one place every `ticks` ticks.
struct Cycle {
    int from = 0;
    int to = 0;
    int ticks = 1;

    friend bool operator==(Cycle, Cycle) = default;
};

/// Only the image's own alpha lets anything through.
struct NoColorKey {
    friend bool operator==(NoColorKey, NoColorKey) = default;
};
/// A PCX sprite's default: index 0, or black without a palette, unless the image has alpha.
struct PcxColorKey {
    friend bool operator==(PcxColorKey, PcxColorKey) = default;
};
/// What is transparent: an `int` is a palette index.
using ColorKey = std::variant<NoColorKey, PcxColorKey, int, Color>;

/// What a variant shows in place of one of the image's colours.
struct ColorSwap {
    Color from{};
    Color to{};

    friend bool operator==(ColorSwap, ColorSwap) = default;
};

/// How an image is cut into frames and shown. A background is a sheet of one frame.
struct Sheet {
    Size imageSize{};
    Size frameSize{};
    Point origin{};
    ColorKey transparent{};
    std::vector<Cycle> cycles{};
    std::vector<std::vector<ColorSwap>> variants{};

    int columns() const { return frameSize.empty() ? 0 : imageSize.width / frameSize.width; }
    int frameCount() const { return frameSize.empty() ? 0 : columns() * (imageSize.height / frameSize.height); }
    Rect frameRect(int frame) const {
        return Rect::at({frame % columns() * frameSize.width, frame / columns() * frameSize.height}, frameSize);
    }
    friend bool operator==(const Sheet&, const Sheet&) = default;
};

} // namespace footlight
