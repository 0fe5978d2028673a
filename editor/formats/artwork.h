#pragma once

#include "editor/layers/stack.h"
#include "engine/base/diagnostic.h"
#include "engine/image/image_file.h"

namespace footlight::importing {

/// A named run of an artwork's frames.
struct Clip {
    std::string name{};
    std::vector<int> frames{};
    bool loop = true;
};

/// What a file says of a sprite's shape, in the pixels of a frame.
struct Geometry {
    std::optional<Point> origin{};
    std::optional<Rect> box{};
    std::optional<Rect> middle{}; ///< Of a picture that stretches in nine slices.
};

/// What a picture file holds, in any format.
struct Artwork {
    std::vector<Image> frames{};         ///< At least one. They may differ in size and palette.
    std::vector<int> milliseconds{};     ///< One for each frame, if the format has times.
    std::vector<Clip> clips{};           ///< Only if it has times.
    Palette swatches{};                  ///< A palette that the file keeps apart from its pixels.
    std::optional<ImageFormat> native{}; ///< Set if a game can hold the file as it is.
    bool photographic = false;           ///< Its colours are not exact, so none can stand for transparency.
    layers::SharedStack layers{};        ///< What the frames are made of, if the format has layers.
    Geometry geometry{};
};

/// The clip that runs through all frames of a file that names none.
Clip wholeClip(std::size_t frames, bool loop);

/// Refuses frames that together have more pixels than one image may.
Result<> checkFrameCount(Size frame, std::size_t count);

/// Whether the content is of a format that `readArtwork` reads.
bool isArtwork(ByteView file);
Result<Artwork> readArtwork(ByteView file);

/// `extension` is in lower case, with its dot. Refuses an image that the format cannot hold without loss.
Result<Bytes> encodePicture(const Image& image, std::string_view extension);
/// Whether the format has frames or layers of its own.
bool holdsArtwork(std::string_view extension);
/// For such a format. The frames have one size.
Result<Bytes> encodeArtwork(const Artwork& artwork, std::string_view extension);

} // namespace footlight::importing
