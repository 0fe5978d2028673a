#include "editor/document/sprite_json.h"

namespace footlight {

Json numberList(const std::vector<int>& values) {
    Json list = Json::list();
    for (const int value : values)
        list.items.push_back(Json::ofNumber(value));
    return list;
}

Json boxJson(const std::optional<Rect>& box) {
    return box ? numberList({box->x, box->y, box->width, box->height}) : Json();
}

Json colorKeyJson(const ColorKey& key) {
    if (const int* index = std::get_if<int>(&key))
        return Json::ofNumber(*index);
    if (const Color* color = std::get_if<Color>(&key))
        return Json::ofText(toHex(*color));
    return std::holds_alternative<NoColorKey>(key) ? Json::null() : Json();
}

Json animationJson(const Animation& animation) {
    const std::vector<int>& ticks = animation.ticks;
    const bool even = !ticks.empty() && std::ranges::count(ticks, ticks[0]) == std::ssize(ticks);
    Json json = Json::object();
    json.set("frames", numberList(animation.frames));
    json.set("ticks", even ? Json::ofNumber(ticks[0]) : numberList(ticks));
    if (!animation.loop)
        json.set("loop", Json::ofBoolean(false));
    if (animation.box)
        json.set("box", boxJson(animation.box));
    Json boxes = Json::list();
    for (const std::optional<Rect>& box : animation.stepBoxes)
        boxes.items.push_back(box ? boxJson(box) : Json::null());
    if (!boxes.items.empty())
        json.set("box", std::move(boxes));
    return json;
}

Json pointsJson(const std::vector<SpritePoint>& points) {
    Json json = Json::object();
    for (const SpritePoint& point : points) {
        Json places = Json::list();
        for (const Point place : point.places)
            places.items.push_back(numberList({place.x, place.y}));
        json.set(point.name, std::move(places));
    }
    return points.empty() ? Json() : json;
}

} // namespace footlight
