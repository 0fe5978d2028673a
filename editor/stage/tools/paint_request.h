#pragma once

#include "editor/stage/canvas/stage_canvas.h"

namespace footlight {

/// Lets the user paint a player's picture, or its tile at `point`, on the stage. False if it has no such picture.
bool requestPainting(StageCanvas& canvas, std::size_t player, Vec2 point);

} // namespace footlight
