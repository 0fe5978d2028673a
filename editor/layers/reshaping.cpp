#include "editor/layers/reshaping.h"

#include "editor/layers/arrangement.h"
#include "editor/layers/sheets.h"

#include <cstring>
#include <numeric>

namespace footlight::layers {
namespace {

void changeEveryCel(Stack& stack, const std::function<void(Cel&, const Layer&)>& change) {
    std::vector<int> frames(stack.frameCount());
    std::iota(frames.begin(), frames.end(), 0);
    for (Layer& layer : stack.layers)
        changeCels(layer.cels, frames, [&](Cel& cel) { change(cel, layer); });
}

void makeAllOrdinary(Stack& stack) {
    for (int layer = 0; layer < stack.layerCount(); ++layer)
        makeOrdinary(stack, layer);
    stack.tilesets.clear();
}

/// `area` of the frame.
Image pixelsOf(const Stack& stack, const Cel& cel, Rect area) {
    Image pixels = stack.clearImage(area.size());
    cel.image->copyTo(area.moved(Point{} - cel.offset), pixels, {});
    return pixels;
}

void setPixels(const Stack& stack, Cel& cel, const Image& pixels, Point corner) {
    cel.image = CelImage::painted(nullptr, pixels, Rect::at({}, pixels.size), corner, stack.clearIndex);
    cel.offset = {};
}

void rearrangeTags(std::vector<Tag>& tags, std::span<const int> order, std::span<const int> firstPlaces) {
    for (Tag& tag : tags) {
        int from = static_cast<int>(order.size());
        int to = -1;
        for (int frame = tag.from; frame <= tag.to; ++frame) {
            if (const int place = firstPlaces[frame]; place >= 0) {
                from = std::min(from, place);
                to = std::max(to, place);
            }
        }
        tag.from = from;
        tag.to = to;
    }
    std::erase_if(tags, [](const Tag& tag) { return tag.to < 0; });
}

void rearrangeKeys(Slice& slice, std::span<const int> order) {
    std::vector<Slice::Key> keys;
    for (int frame = 0; frame < std::ssize(order); ++frame) {
        if (order[frame] < 0)
            continue;
        const Slice::Key* old = slice.keyAt(order[frame]);
        Slice::Key key = old ? *old : Slice::Key();
        key.frame = keys.empty() ? 0 : keys.back().frame;
        if (key != (keys.empty() ? Slice::Key() : keys.back()))
            keys.emplace_back(key).frame = frame;
    }
    slice.keys = std::move(keys);
}

} // namespace

void rearrangeFrames(Stack& stack, std::span<const int> order, bool links) {
    std::vector<int> firstPlaces(stack.frameCount(), -1);
    std::vector<FrameFacts> frames;
    for (const int old : order) {
        if (old >= 0 && firstPlaces[old] < 0)
            firstPlaces[old] = static_cast<int>(frames.size());
        frames.push_back(old >= 0 ? stack.frames[old] : frames.empty() ? FrameFacts() : frames.back());
    }
    for (Layer& layer : stack.layers) {
        // A reference is the same in every frame, and Aseprite lets a layer ask for the same.
        constexpr int prefersLinks = 16;
        const bool linksCopies = links || layer.isReference || (layer.otherFlags & prefersLinks) != 0;
        std::vector<Cels::Entry> entries;
        for (int frame = 0; frame < std::ssize(order); ++frame) {
            const Cels::Entry* old = layer.cels.find(order[frame]);
            if (!old)
                continue;
            const bool isApart = !linksCopies && firstPlaces[order[frame]] != frame;
            entries.push_back({frame, isApart ? std::make_shared<const Cel>(*old->cel) : old->cel, old->zIndex});
        }
        layer.cels = Cels(std::move(entries));
    }
    stack.frames = std::move(frames);
    rearrangeTags(stack.tags, order, firstPlaces);
    for (Slice& slice : stack.slices)
        rearrangeKeys(slice, order);
    std::erase_if(stack.slices, [](const Slice& slice) { return slice.keys.empty(); });
}

void reframe(Stack& stack, Rect window) {
    const Point by = Point{} - window.corner();
    stack.size = window.size();
    changeEveryCel(stack, [&](Cel& cel, const Layer& layer) {
        shift(cel, by);
        const Rect kept = cel.bounds().intersected(Rect::at({}, stack.size));
        if (layer.isBackground)
            setPixels(stack, cel, pixelsOf(stack, cel, kept), kept.corner());
    });
    for (Slice& slice : stack.slices) {
        for (Slice::Key& key : slice.keys)
            key.bounds = key.bounds.moved(by);
    }
}

void scaleFrames(Stack& stack, Size frameSize) {
    const Vec2 factor{1.0 * frameSize.width / stack.size.width, 1.0 * frameSize.height / stack.size.height};
    const auto scaledPoint = [&](Point p) { return toPixel(Vec2{p.x * factor.x + 0.5, p.y * factor.y + 0.5}); };
    const auto scaledRect = [&](Rect r) {
        const Point corner = scaledPoint(r.corner());
        const Point end = scaledPoint({r.right(), r.bottom()});
        return Rect::between(corner.x, corner.y, end.x, end.y);
    };
    // What is out of sight is kept as far as a frame's own size, so that the work follows the new frames.
    const Rect near{-stack.size.width, -stack.size.height, 3 * stack.size.width, 3 * stack.size.height};
    makeAllOrdinary(stack);
    changeEveryCel(stack, [&](Cel& cel, const Layer& layer) {
        if (layer.isReference) {
            const Box box = cel.stretchedTo.value_or(Box::of(cel.bounds()));
            cel.stretchedTo = {box.left * factor.x, box.top * factor.y, box.right * factor.x, box.bottom * factor.y};
            return;
        }
        const Rect from = cel.bounds().intersected(near);
        const Rect to = from.empty() ? Rect() : scaledRect({from.x - 1, from.y - 1, from.width + 2, from.height + 2});
        const Image old = pixelsOf(stack, cel, from);
        Image pixels = stack.clearImage(to.size());
        for (int y = to.y; y < to.bottom(); ++y) {
            for (int x = to.x; x < to.right(); ++x) {
                if (const Point p = toPixel(Vec2{(x + 0.5) / factor.x, (y + 0.5) / factor.y}); from.contains(p))
                    std::memcpy(&pixels.pixels[pixels.offsetOf(Point{x, y} - to.corner())],
                                &old.pixels[old.offsetOf(p - from.corner())], old.bytesPerPixel());
            }
        }
        setPixels(stack, cel, pixels, to.corner());
    });
    for (Slice& slice : stack.slices) {
        for (Slice::Key& key : slice.keys)
            key = {key.frame, scaledRect(key.bounds), scaledRect(key.centre), scaledPoint(key.pivot)};
    }
    stack.size = frameSize;
}

void slice(Stack& stack, const Sheet& from, const Sheet& to) {
    makeAllOrdinary(stack);
    const Stack before = stack;
    const Rect all = Rect::at({}, from.imageSize);
    stack.size = to.frameSize;
    stack.frames.assign(to.frameCount(), {});
    for (int layer = 0; layer < stack.layerCount(); ++layer) {
        if (std::exchange(stack.layers[layer].cels, {}).entries().empty())
            continue;
        paintLayer(stack, layer, to, all, layerImage(before, layer, from, all), {});
    }
    std::erase_if(stack.tags, [&](const Tag& tag) { return tag.to >= stack.frameCount(); });
}

} // namespace footlight::layers
