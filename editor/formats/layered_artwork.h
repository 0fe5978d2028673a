#pragma once

#include "editor/formats/artwork.h"

namespace footlight::importing {

/// Its frames are what the layers show, and its clips are their tags.
Artwork artworkOf(layers::Stack stack);
Result<Artwork> readAseprite(ByteView file);

} // namespace footlight::importing
