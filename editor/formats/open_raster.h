#pragma once

#include "editor/formats/artwork.h"
#include "engine/image/sheet.h"

/// The layered format of Krita, GIMP and MyPaint. It has no frames.
namespace footlight::importing {

bool isOpenRaster(ByteView start);
Result<Artwork> readOpenRaster(ByteView file);
/// Each layer has its frames laid out as the sheet's are.
Result<Bytes> encodeOpenRaster(layers::Stack stack, const Sheet& sheet);

} // namespace footlight::importing
