#pragma once

#include "editor/formats/artwork.h"

/// The formats that Qt reads for us.
namespace footlight::importing {

bool isBmp(ByteView start);
Result<Artwork> readBmp(ByteView file);
Result<Bytes> encodeBmp(const Image& image);

bool isJpeg(ByteView start);
/// A photograph is turned upright as its camera says.
Result<Artwork> readJpeg(ByteView file);

} // namespace footlight::importing
