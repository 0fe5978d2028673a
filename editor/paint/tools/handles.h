#pragma once

#include "editor/paint/tools/tool.h"

namespace footlight::paint {

/// Each coordinate of a handle is -1, 0 or 1 for a box's near edge, middle or far edge.
inline constexpr std::array<Point, 8> sizeHandles{
    {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
inline constexpr Point turnHandle{0, -3};

/// Handles stand just outside their box, so that even one pixel can be grabbed.
Vec2 handleCentre(Rect box, Point handle, double reach);
bool isOnHandle(Rect box, Point handle, const Touch& touch);
std::optional<Point> sizeHandleAt(Rect box, const Touch& touch);
/// Never empty. A corner can keep the box's proportions.
Rect draggedBox(Rect box, Point handle, Point by, bool proportional);
/// How many whole pixels the pointer has gone.
Point distanceDragged(const Touch& press, const Touch& touch);

/// Where the current frame lies in the view.
Point frameCorner(const Easel& easel);
/// The current step's box, or else the chosen animation's own, or else the sprite's. Empty for a step that has none.
Rect currentBox(const Easel& easel);
void setCurrentBox(SpriteInfo& info, const Easel& easel, Rect box);

} // namespace footlight::paint
