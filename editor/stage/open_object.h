#pragma once

#include "editor/stage/canvas/stage_context.h"

namespace footlight {

/// What a double click does in the studio's scene: opens a player's text, cues, role or sprite, or a portal's scene.
void openObject(StageContext& context, SceneObject object);
/// Its own machine, or else its role's. A player with neither gets one.
void openCues(StageContext& context, std::size_t player);
void openDirector(StageContext& context);

} // namespace footlight
