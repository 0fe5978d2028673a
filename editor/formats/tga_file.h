#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image.h"

namespace footlight::importing {

/// A Targa picture in grey or full colour, which is how BMFont saves its pages unless it is told otherwise.
Result<Image> readTga(ByteView file);

} // namespace footlight::importing
