#pragma once

#include "editor/formats/artwork.h"

namespace footlight::importing {

bool isWebp(ByteView start);
/// Each frame is whole, as a viewer would show it.
Result<Artwork> readWebp(ByteView file);
/// Without loss. The frames have one size; if there are several, each has a time.
Result<Bytes> encodeWebp(const Artwork& artwork, bool loop);

} // namespace footlight::importing
