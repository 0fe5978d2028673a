#pragma once

#include "editor/stage/tools/gestures.h"

namespace footlight {

/// What dragging a side of a player's picture changes.
enum class Resizing { Nothing, Shape, Sprite };
Resizing resizingOf(const SceneLayout& layout, std::size_t player);

/// Changes the size of a shape, or stretches a sprite. `sides` is as for `resizeGesture`.
std::unique_ptr<Gesture> stretchGesture(StageCanvas& canvas, std::size_t player, Point sides, Vec2 start);

/// Around the player's light; empty if it has none.
Box reachOfLight(const SceneLayout& layout, std::size_t player);
std::unique_ptr<Gesture> lightGesture(StageCanvas& canvas, std::size_t player);

} // namespace footlight
