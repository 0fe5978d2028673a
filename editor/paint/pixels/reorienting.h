#pragma once

#include "engine/image/image.h"

#include <QTransform>

namespace footlight::paint {

/// Whether it is made of flips and quarter turns, and brings a frame of this size back onto itself.
bool onlyReorients(const QTransform& transform, Size frame);

/// Applies such a transform to the frame at `area`, with no copy of its pixels.
void reorient(Image& image, Rect area, const QTransform& transform);

} // namespace footlight::paint
