#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image.h"

/// PNG through libspng. Most callers want image_file.h.
namespace footlight::png {

bool isPng(ByteView start);
Result<Size> readSize(ByteView start);
Result<Image> decode(ByteView file);
Result<Bytes> encode(const Image& image);

} // namespace footlight::png
