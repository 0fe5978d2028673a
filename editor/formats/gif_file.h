#pragma once

#include "editor/formats/artwork.h"

namespace footlight::importing {

bool isGif(ByteView start);
/// Each frame is whole, as a viewer would show it.
Result<Artwork> readGif(ByteView file);
/// A still GIF that keeps the palette and the indices.
Result<Bytes> encodeGif(const Image& image);

} // namespace footlight::importing
