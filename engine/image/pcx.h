#pragma once

#include "engine/base/diagnostic.h"
#include "engine/image/image.h"

/// ZSoft's PCX, and DCX, which holds several of them. Most callers want image_file.h.
namespace footlight::pcx {

inline constexpr std::size_t headerBytes = 128;
inline constexpr std::uint8_t signature = 10;
inline constexpr std::uint8_t paletteMark = 12; ///< Comes before the 256 colours that end an 8-bit file.
inline constexpr std::uint8_t runMark = 0xC0;   ///< A byte with these bits counts copies of the next one.
inline constexpr int longestRun = 63;

struct Header {
    int version = 0;
    bool compressed = false;
    int bits = 0; ///< For each pixel of a plane.
    int planes = 0;
    Size size{};
    Size resolution{}; ///< Dots per inch, or in old files the size of the screen.
    ByteView colors{}; ///< Sixteen of R, G and B.
    int planeBytes = 0;
    int paletteInfo = 0;

    int depth() const { return bits * planes; }
};

bool isPcx(ByteView start);
Result<Header> readHeader(ByteView start);
/// The colours of an image of fewer than 8 bits.
Palette headerPalette(const Header& header);
Result<Image> decode(ByteView file);
Result<Bytes> encode(const Image& image);

bool isDcx(ByteView start);
Result<std::vector<Image>> decodeDcx(ByteView file);

} // namespace footlight::pcx
