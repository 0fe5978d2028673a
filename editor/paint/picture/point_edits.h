#pragma once

#include "editor/document/renumbering.h"
#include "engine/cues/game.h"

#include <functional>

/// What a sprite has for each frame or step: its points, and its animations' boxes.
namespace footlight::paint {

/// Null if there is none of this name.
const SpritePoint* findPoint(const SpriteInfo& info, std::string_view name);
/// In one frame, or without one in all.
void placePoint(SpriteInfo& info, std::string_view name, std::optional<int> frame, Point place);

/// A blank frame takes the places of the one before it.
void rearrangePoints(SpriteInfo& info, const FrameOrder& order);
/// Moves the points of one frame, and the boxes of the steps that show it. Without a frame, those of all.
void moveFrameGeometry(SpriteInfo& info, std::optional<int> frame, const std::function<Point(Point)>& move);

} // namespace footlight::paint
