#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image.h"

namespace footlight {

enum class ImageFormat { Pcx, Png };

struct ImageHeader {
    ImageFormat format = ImageFormat::Pcx;
    Size size{};
};

/// `readImageHeader` needs no more of a file than this.
inline constexpr std::size_t imageHeaderBytes = 128;

/// The format is known from the content, whatever the file is called.
Result<ImageHeader> readImageHeader(ByteView start);
/// A DCX file gives its pages in one row.
Result<Image> decodeImage(ByteView file);
/// Refuses an image that the format cannot hold without loss.
Result<Bytes> encodeImage(const Image& image, ImageFormat format);

} // namespace footlight
