#pragma once

#include "editor/formats/artwork.h"

namespace footlight::importing {

/// Whether it is a PNG with an animation of several frames.
bool isApng(ByteView file);
/// Each frame is whole, as a viewer would show it.
Result<Artwork> readApng(ByteView file);
/// The frames have one size and one palette, and a time each.
Result<Bytes> encodeApng(const Artwork& artwork, bool loop);

} // namespace footlight::importing
