#include "editor/paint/tools/handles.h"

namespace footlight::paint {

Vec2 handleCentre(Rect box, Point handle, double reach) {
    const auto along = [&](int side, int length) {
        return std::clamp(side, -1, 1) * length / 2.0 + side * reach * 0.7;
    };
    return Box::of(box).centre() + Vec2{along(handle.x, box.width), along(handle.y, box.height)};
}

bool isOnHandle(Rect box, Point handle, const Touch& touch) {
    const Vec2 offset = touch.position - handleCentre(box, handle, touch.reach);
    return std::max(std::fabs(offset.x), std::fabs(offset.y)) < touch.reach * 0.7;
}

std::optional<Point> sizeHandleAt(Rect box, const Touch& touch) {
    for (const Point handle : sizeHandles)
        if (isOnHandle(box, handle, touch))
            return handle;
    return {};
}

Rect draggedBox(Rect box, Point handle, Point by, bool proportional) {
    Size size{std::max(1, box.width + handle.x * by.x), std::max(1, box.height + handle.y * by.y)};
    if (proportional && handle.x != 0 && handle.y != 0 && !box.empty()) {
        const double factor = std::max(1.0 * size.width / box.width, 1.0 * size.height / box.height);
        size = {toPixel(box.width * factor + 0.5), toPixel(box.height * factor + 0.5)};
    }
    return Rect::at(
        {handle.x < 0 ? box.right() - size.width : box.x, handle.y < 0 ? box.bottom() - size.height : box.y}, size);
}

Point distanceDragged(const Touch& press, const Touch& touch) {
    return toPixel(touch.position - press.position + Vec2{0.5, 0.5});
}

Point frameCorner(const Easel& easel) {
    return easel.sheet().frameRect(easel.frame()).corner() - easel.area().corner();
}

Rect currentBox(const Easel& easel) {
    const Animation* animation = easel.animation();
    if (animation && !animation->stepBoxes.empty() && easel.step())
        return animation->stepBoxes[*easel.step()].value_or(Rect());
    return animation && animation->box ? *animation->box : easel.info().box;
}

void setCurrentBox(SpriteInfo& info, const Easel& easel, Rect box) {
    const Animation* chosen = easel.animation();
    Animation* animation = chosen ? &info.animations[chosen - easel.info().animations.data()] : nullptr;
    if (animation && !animation->stepBoxes.empty() && easel.step())
        animation->stepBoxes[*easel.step()] = box.empty() ? std::nullopt : std::optional(box);
    else if (animation && animation->box)
        animation->box = box;
    else
        info.box = box;
}

} // namespace footlight::paint
