#include "editor/paint/tools/points.h"

#include "editor/document/items.h"
#include "editor/paint/picture/point_edits.h"
#include "editor/paint/tools/handles.h"

namespace footlight::paint {

const SpritePoint* currentPoint(const Easel& easel, const Toolbox& toolbox) {
    const SpritePoint* chosen = findPoint(easel.info(), toolbox.point);
    return chosen || easel.info().points.empty() ? chosen : easel.info().points.data();
}

void placeCurrentPoint(SpriteInfo& info, const Easel& easel, const Toolbox& toolbox, Point place) {
    if (const SpritePoint* point = currentPoint(easel, toolbox))
        placePoint(info, point->name, toolbox.options.allFrames ? std::nullopt : std::optional(easel.frame()), place);
}

std::string freePointName(const SpriteInfo& info) {
    return freeName(info.points.empty() ? "hand" : "point",
                    [&](const std::string& name) { return findPoint(info, name) != nullptr; });
}

Drag beginPoint(Easel& easel, Toolbox& toolbox, const Touch& press) {
    const auto isPressed = [&](const SpritePoint& point) {
        const Point place = point.in(easel.frame()) + frameCorner(easel);
        return (press.position - Vec2{1.0 * place.x, 1.0 * place.y}).length() < press.reach;
    };
    const std::vector<SpritePoint>& points = easel.info().points;
    if (const auto pressed = std::ranges::find_if(points, isPressed);
        pressed != points.end() && !isPressed(*currentPoint(easel, toolbox))) {
        toolbox.point = pressed->name;
        emit toolbox.changed();
    }
    return [&easel, &toolbox, info = easel.info(), isFirst = points.empty()](const Touch& touch) mutable {
        // A point lies on a corner between pixels, as the origin that it holds does.
        const Point place = toPixel(touch.position + Vec2{0.5, 0.5}) - frameCorner(easel);
        if (isFirst)
            info.points = {{.name = freePointName({}), .places = std::vector(info.sheet.frameCount(), place)}};
        else
            placeCurrentPoint(info, easel, toolbox, place);
        easel.showSettings(isFirst ? Easel::tr("Add point") : Easel::tr("Move point"), info);
    };
}

} // namespace footlight::paint
