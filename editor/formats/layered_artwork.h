#pragma once

#include "editor/formats/artwork.h"

namespace footlight::importing {

/// The first slice with a pivot gives the origin, the first with a centre the middle, and one that is called "box",
/// "hitbox" or "collision" the box.
Geometry geometryIn(std::span<const layers::Slice> slices);
/// Its frames are what the layers show, and its clips are their tags.
Artwork artworkOf(layers::Stack stack);
Result<Artwork> readAseprite(ByteView file);

} // namespace footlight::importing
