#pragma once

#include "editor/ui/studio/item_ref.h"

#include <QTransform>
#include <functional>

namespace footlight {

class PixelCanvas;

/// A frame of a sprite, where a canvas shows it.
struct ShownFrame {
    int frame = 0;
    QTransform placement{}; ///< From the frame to the canvas's content.

    friend bool operator==(const ShownFrame&, const ShownFrame&) = default;
};

/// Asks that a sprite be painted right on a canvas that shows it among other things.
struct PaintInPlaceRequest {
    PixelCanvas* canvas = nullptr;
    ItemRef sprite{};
    Vec2 start{}; ///< In the canvas's content.
    /// What is to be painted at a point: a layer of tiles has another frame in each cell, and none in an empty one.
    /// It is asked only for as long as the canvas lives.
    std::function<std::optional<ShownFrame>(Vec2)> frameAt{};
};

} // namespace footlight
