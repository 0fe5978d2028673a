#pragma once

#include "editor/paint/pixels/pixel.h"
#include "editor/paint/pixels/runs.h"

/// Shapes that are found in a picture. Points and results count from the corner of `area`.
namespace footlight::paint {

/// The pixels that are like the one at `seed` and reach it side by side; if it `wraps`, across the edges too.
Runs connectedRuns(const Image& image, Rect area, Point seed, bool wraps = false);
Runs runsOfPixel(const Image& image, Rect area, Pixel pixel);
/// The `empty` pixels that have something else at one of their sides.
Runs outlineRuns(const Image& image, Rect area, Pixel empty);
/// Around all that is not `empty`.
Rect drawnBounds(const Image& image, Rect area, Pixel empty);

} // namespace footlight::paint
