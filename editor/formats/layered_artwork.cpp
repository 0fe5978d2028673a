#include "editor/formats/layered_artwork.h"

#include "editor/layers/aseprite/file.h"
#include "editor/layers/compose.h"

namespace footlight::importing {

Artwork artworkOf(layers::Stack stack) {
    Artwork artwork{.swatches = stack.palette};
    for (int frame = 0; frame < stack.frameCount(); ++frame) {
        artwork.frames.push_back(layers::composed(stack, frame));
        artwork.milliseconds.push_back(stack.frames[frame].milliseconds);
    }
    for (const layers::Tag& tag : stack.tags)
        artwork.clips.push_back({tag.name, tag.frames(), tag.repeats == 0});
    if (artwork.clips.empty() && stack.frameCount() > 1)
        artwork.clips.push_back(wholeClip(stack.frameCount(), true));
    artwork.layers = std::make_shared<const layers::Stack>(std::move(stack));
    return artwork;
}

Result<Artwork> readAseprite(ByteView file) {
    return aseprite::read(file).map([](aseprite::File read) { return artworkOf(std::move(read.stack)); });
}

} // namespace footlight::importing
