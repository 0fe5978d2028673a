#pragma once

#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"

namespace footlight {

/// Copies the background's pixels within an outline to a new sprite, and places a player of it exactly over them.
/// The scene then sorts by y, so whoever stands higher than the outline's lowest point passes behind it.
/// It refuses the edit if the outline holds none of the background.
Selection addWalkBehind(Edit& edit, const SceneLayout& layout, std::span<const Point> outline);

} // namespace footlight
