#pragma once

#include "editor/layers/stack.h"
#include "engine/base/byte_reader.h"

namespace footlight::aseprite {

tl::unexpected<Diagnostic> damaged(const Message& what);
tl::unexpected<Diagnostic> tooNew();

/// Unpacks the pixels of one file's cels and tilesets, up to a limit for all of them together.
class PixelReader {
public:
    /// 1 is indexed, 2 is grey with alpha, and 4 is full colour.
    PixelReader(int bytesPerPixel, int clearIndex) : bytesPerPixel_(bytesPerPixel), clearIndex_(clearIndex) {}

    // Each reads from the width on.
    Result<layers::SharedCelImage> readCel(ByteReader& in, Point corner, bool isPacked);
    Result<layers::SharedCelImage> readTilemap(ByteReader& in, Point corner, const layers::Tileset* tileset);
    /// From the start of its chunk.
    Result<layers::Tileset> readTileset(ByteReader& in);
    /// Where the last cel lay in the file, with its clear edges.
    Rect lastArea() const { return lastArea_; }

private:
    Result<> charge(double bytes);
    Result<Bytes> unpack(ByteView packed, double bytes);
    /// Greys become colours.
    Bytes widened(Bytes pixels) const;
    layers::SharedCelImage celImageOf(Bytes pixels, Rect area);

    int bytesPerPixel_;
    int clearIndex_;
    double unpacked_ = 0;
    Rect lastArea_;
};

} // namespace footlight::aseprite
