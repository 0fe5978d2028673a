#pragma once

#include "editor/document/player_moves.h"
#include "editor/stage/canvas/scene_layout.h"
#include "editor/stage/edits/player_values.h"

namespace footlight {

PlayerOrRole placedPlayer(const SceneLayout& layout, std::size_t player);

void setRect(Edit& edit, const SceneLayout& layout, SceneObject object, Rect rect);
/// A player's own path goes with it.
void moveObject(Edit& edit, const SceneLayout& layout, SceneObject object, Point by);
void removeObjects(Edit& edit, const SceneLayout& layout, Selection objects);
/// "hidden" or "locked". Walls can be neither.
void setEditorFlag(Edit& edit, const SceneLayout& layout, const Selection& objects, const char* flag, bool on);

} // namespace footlight
