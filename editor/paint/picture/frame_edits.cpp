#include "editor/paint/picture/frame_edits.h"

#include "editor/layers/reshaping.h"
#include "editor/layers/sheets.h"
#include "editor/paint/picture/point_edits.h"
#include "editor/paint/pixels/regions.h"
#include "editor/paint/pixels/surface.h"
#include "engine/base/limits.h"
#include "engine/image/pixels.h"

#include <numeric>

namespace footlight::paint {
namespace {

using layers::checkFilled;

/// Paints what `isNew(frame, pixel)` names in the background layer, if there is one.
template <typename IsNew>
void fillBackground(Picture& picture, Pixel blank, IsNew isNew) {
    if (!picture.layers->layers[0].isBackground)
        return;
    const Sheet& sheet = picture.info.sheet;
    const Rect all = Rect::at({}, sheet.imageSize);
    Image image = layers::layerImage(*picture.layers, 0, sheet, all);
    for (int frame = 0; frame < sheet.frameCount(); ++frame) {
        Runs runs;
        appendRunsWhere(runs, Rect::at({}, sheet.frameSize), [&](Point p) { return isNew(frame, p); });
        Surface(image, sheet.frameRect(frame)).paint(runs, Ink{blank});
    }
    layers::paintLayer(*picture.layers, 0, sheet, all, image, {});
}

/// Replaces the image by one of `count` frames. `fill(frame, image, area)` paints each.
template <typename Fill>
Result<> rebuild(Picture& picture, Size frameSize, int count, int columns, Pixel blank, Fill fill) {
    Sheet sheet = picture.info.sheet;
    const long long rows = (count + columns - 1) / columns;
    return checkFilled(sheet.imageSize, sheet.frameSize)
        .and_then([&] { return checkedImageSize(1LL * frameSize.width * columns, frameSize.height * rows); })
        .map([&](Size size) {
            sheet.imageSize = size;
            sheet.frameSize = frameSize;
            Image image = filledImage(picture.image, size, blank);
            for (int frame = 0; frame < count; ++frame)
                fill(frame, image, sheet.frameRect(frame));
            picture.image = std::move(image);
            picture.info.sheet = sheet;
        });
}

/// A box that was all of the frame stays so.
template <typename Move>
void movePoints(SpriteInfo& info, Size oldFrame, Move move) {
    const auto moved = [&](Rect box) {
        const Point corner = move(box.corner());
        const Point end = move({box.right(), box.bottom()});
        return Rect::between(corner.x, corner.y, std::max(end.x, corner.x + 1), std::max(end.y, corner.y + 1));
    };
    info.sheet.origin = move(info.sheet.origin);
    moveFrameGeometry(info, {}, move);
    if (!info.box.empty())
        info.box = info.box == Rect::at({}, oldFrame) ? Rect::at({}, info.sheet.frameSize) : moved(info.box);
    for (Animation& animation : info.animations)
        if (animation.box && !animation.box->empty())
            animation.box = moved(*animation.box);
}

void renumber(Animation& animation, const Renumbering& numbers) {
    const Animation old = animation;
    animation.frames.clear();
    animation.ticks.clear();
    animation.stepBoxes.clear();
    for (std::size_t step = 0; step < old.frames.size(); ++step) {
        // Cues may name the animation, so its last step stays.
        if (numbers.find(old.frames[step]) || (animation.frames.empty() && step + 1 == old.frames.size())) {
            animation.frames.push_back(numbers.nearest(old.frames[step]));
            animation.ticks.push_back(old.ticks[step]);
            if (!old.stepBoxes.empty())
                animation.stepBoxes.push_back(old.stepBoxes[step]);
        }
    }
}

} // namespace

FrameOrder sameFrames(const Sheet& sheet) {
    FrameOrder order(sheet.frameCount());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

Result<> rearrangeFrames(Picture& picture, const FrameOrder& order, Pixel blank, bool links) {
    if (order.empty())
        return fail("a sprite needs at least one frame"_msg);
    const Sheet old = picture.info.sheet;
    const int count = std::ssize(order);
    const int columns = old.columns() == old.frameCount() ? limits::imageSide / old.frameSize.width : old.columns();
    return rebuild(picture, old.frameSize, count, std::min(columns, count), blank,
                   [&](int frame, Image& image, Rect area) {
                       if (order[frame] != blankFrame)
                           copyPixels(picture.image, old.frameRect(order[frame]), image, area.corner());
                   })
        .map([&] {
            const Renumbering numbers(order, old.frameCount());
            for (Animation& animation : picture.info.animations)
                renumber(animation, numbers);
            rearrangePoints(picture.info, order);
            if (!picture.layers)
                return;
            FrameOrder filled = order;
            filled.resize(picture.info.sheet.frameCount(), blankFrame);
            layers::rearrangeFrames(*picture.layers, filled, links);
            fillBackground(picture, blank, [&](int frame, Point) { return filled[frame] == blankFrame; });
        });
}

Result<> reframe(Picture& picture, Rect window, Pixel blank) {
    const Sheet old = picture.info.sheet;
    const Rect kept = window.intersected(Rect::at({}, old.frameSize));
    return rebuild(picture, window.size(), old.frameCount(), old.columns(), blank,
                   [&](int frame, Image& image, Rect area) {
                       copyPixels(picture.image, kept.moved(old.frameRect(frame).corner()), image,
                                  area.corner() + kept.corner() - window.corner());
                   })
        .map([&] {
            movePoints(picture.info, old.frameSize, [&](Point p) { return p - window.corner(); });
            if (!picture.layers)
                return;
            layers::reframe(*picture.layers, window);
            fillBackground(picture, blank, [&](int, Point p) { return !kept.contains(p + window.corner()); });
        });
}

Result<> scaleFrames(Picture& picture, Size frameSize) {
    const Sheet old = picture.info.sheet;
    const Vec2 factor{1.0 * frameSize.width / old.frameSize.width, 1.0 * frameSize.height / old.frameSize.height};
    const auto scale = [&](int frame, Image& image, Rect area) {
        const Point corner = old.frameRect(frame).corner();
        for (int y = 0; y < area.height; ++y)
            for (int x = 0; x < area.width; ++x) {
                const Point source = toPixel(Vec2{(x + 0.5) / factor.x, (y + 0.5) / factor.y});
                setPixel(image, area.corner() + Point{x, y}, pixelAt(picture.image, corner + source));
            }
    };
    return rebuild(picture, frameSize, old.frameCount(), old.columns(), pixelAt(picture.image, {}), scale).map([&] {
        movePoints(picture.info, old.frameSize,
                   [&](Point p) { return toPixel(Vec2{p.x * factor.x + 0.5, p.y * factor.y + 0.5}); });
        if (picture.layers)
            layers::scaleFrames(*picture.layers, frameSize);
    });
}

Result<> slice(Picture& picture, Size frameSize) {
    Sheet sheet = picture.info.sheet;
    const Size oldFrame = std::exchange(sheet.frameSize, frameSize);
    if (auto filled = checkFilled(sheet.imageSize, frameSize); !filled)
        return filled;
    for (const Animation& animation : picture.info.animations)
        if (std::ranges::any_of(animation.frames, [&](int frame) { return frame >= sheet.frameCount(); }))
            return fail("the animation '%1' needs more than %2 frames"_msg(animation.name, sheet.frameCount()));
    if (picture.layers && frameSize != oldFrame)
        layers::slice(*picture.layers, picture.info.sheet, sheet);
    picture.info.sheet = sheet;
    movePoints(picture.info, oldFrame, [](Point p) { return p; });
    return {};
}

Rect drawnInAnyFrame(const Image& image, const Sheet& sheet, Pixel blank) {
    Rect drawn;
    for (int frame = 0; frame < sheet.frameCount(); ++frame)
        drawn = drawn.united(drawnBounds(image, sheet.frameRect(frame), blank));
    return drawn;
}

} // namespace footlight::paint
