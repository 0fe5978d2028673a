#pragma once

#include "editor/paint/pixels/mask.h"
#include "editor/paint/pixels/pixel.h"

#include <QTransform>

namespace footlight::paint {

/// Pixels that float over a frame. However often they are moved, turned and scaled, they are taken from the first
/// copy, and what they covered comes back.
struct Cutout {
    SharedImage pixels{};
    SharedMask shape{};           ///< In the coordinates of `pixels`.
    SharedImage beneath{};        ///< The frame without them.
    std::optional<Pixel> clear{}; ///< Pixels of this value let what is beneath show.
    QTransform placement{};       ///< From `pixels` to the frame.
    bool wraps = false;           ///< What goes over one edge of the frame comes in at the other.
    bool turnsCleanly = false;    ///< At odd angles, slopes are smoothed before pixels are taken from them.

    /// Takes the selected pixels out of a frame, and leaves `hole` in their place.
    static Cutout lift(const Image& image, Rect area, const Mask& selected, Pixel hole, std::optional<Pixel> clear);

    /// Around the placed pixels, in the frame's coordinates.
    Rect bounds() const;
    /// Paints it on the frame, over `previous`, where it last stood. Gives the pixels that it now covers, in the frame
    /// or near it.
    SharedMask stamp(Image& image, Rect area, Rect previous) const;
};

// Changes of placement, for what lies within `bounds`.
QTransform flipping(Rect bounds, Qt::Orientation direction);
/// Clockwise. Quarter turns keep every pixel.
QTransform turning(Rect bounds, double degrees);
QTransform stretching(Rect bounds, Rect to);

} // namespace footlight::paint
