#include "editor/paint/picture/point_edits.h"

namespace footlight::paint {
namespace {

void spellOutEveryFrame(SpritePoint& point, const Sheet& sheet) {
    point.places.resize(static_cast<std::size_t>(std::max(1, sheet.frameCount())), Point(point.places.back()));
}

Rect movedBox(Rect box, const std::function<Point(Point)>& move) {
    const Point a = move(box.corner());
    const Point b = move({box.right(), box.bottom()});
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(1, std::abs(b.x - a.x)), std::max(1, std::abs(b.y - a.y))};
}

} // namespace

const SpritePoint* findPoint(const SpriteInfo& info, std::string_view name) {
    const auto found = std::ranges::find(info.points, name, &SpritePoint::name);
    return found == info.points.end() ? nullptr : &*found;
}

void placePoint(SpriteInfo& info, std::string_view name, std::optional<int> frame, Point place) {
    for (SpritePoint& point : info.points) {
        if (point.name != name)
            continue;
        spellOutEveryFrame(point, info.sheet);
        if (frame)
            point.places[static_cast<std::size_t>(*frame)] = place;
        else
            std::ranges::fill(point.places, place);
    }
}

void rearrangePoints(SpriteInfo& info, const FrameOrder& order) {
    for (SpritePoint& point : info.points) {
        std::vector<Point> places;
        for (const int frame : order)
            places.push_back(frame != blankFrame || places.empty() ? point.in(frame) : places.back());
        point.places = std::move(places);
    }
}

void moveFrameGeometry(SpriteInfo& info, std::optional<int> frame, const std::function<Point(Point)>& move) {
    for (SpritePoint& point : info.points) {
        if (frame)
            placePoint(info, point.name, frame, move(point.in(*frame)));
        else
            std::ranges::transform(point.places, point.places.begin(), move);
    }
    for (Animation& animation : info.animations) {
        for (std::size_t step = 0; step < animation.stepBoxes.size(); ++step) {
            std::optional<Rect>& box = animation.stepBoxes[step];
            if (box && !box->empty() && (!frame || animation.frames[step] == *frame))
                box = movedBox(*box, move);
        }
    }
}

} // namespace footlight::paint
