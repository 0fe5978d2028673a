#include "editor/formats/layered_artwork.h"

#include "editor/layers/aseprite/file.h"
#include "editor/layers/compose.h"
#include "engine/project/packed_sheet.h"

namespace footlight::importing {

Geometry geometryIn(std::span<const layers::Slice> slices) {
    Geometry geometry;
    for (const layers::Slice& slice : slices | std::views::reverse) {
        if (slice.keys.empty())
            continue;
        const layers::Slice::Key& key = slice.keys[0];
        if (slice.hasPivot)
            geometry.origin = key.bounds.corner() + key.pivot;
        if (slice.hasCentre && !key.centre.empty())
            geometry.middle = key.centre.moved(key.bounds.corner());
        if (namesABox(slice.name) && !key.bounds.empty())
            geometry.box = key.bounds;
    }
    return geometry;
}

Artwork artworkOf(layers::Stack stack) {
    Artwork artwork{.swatches = stack.palette, .geometry = geometryIn(stack.slices)};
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
