#pragma once

#include "editor/document/tidy_number.h"
#include "engine/base/geometry.h"

/// Geometry as scene files write it.
namespace footlight {

inline Json toJson(Point point) {
    return Json::list({Json::ofNumber(point.x), Json::ofNumber(point.y)});
}

inline Json toJson(Rect rect) {
    return Json::list(
        {Json::ofNumber(rect.x), Json::ofNumber(rect.y), Json::ofNumber(rect.width), Json::ofNumber(rect.height)});
}

inline Vec2 toVec2(const Json& pair) {
    return {pair[0].numberOr(0), pair[1].numberOr(0)};
}

inline Vec2 toVec2(Point point) {
    return {1.0 * point.x, 1.0 * point.y};
}

inline Rect toRect(const Json& list) {
    return {list[0].integerOr(0), list[1].integerOr(0), list[2].integerOr(0), list[3].integerOr(0)};
}

} // namespace footlight
