#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "engine/draw/frame.h"

namespace footlight {

/// Draws whom the point that is being picked is for, as they would stand there. `corner` is the scene's pixel at the
/// frame's top left.
void drawGhostAtPoint(StageContext& context, const SceneLayout& scene, Point point, Point corner, Frame& frame);

} // namespace footlight
