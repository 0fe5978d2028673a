#pragma once

#include "engine/cues/compiler/parts.h"

namespace footlight {

/// Reads a scene's layout and declares what it holds. `game` and `code` must have room for it.
void declareScene(const CompileContext& context, Kinds& kinds, PartCaster& parts, SceneId id, Game& game, Code& code);

/// Checks and compiles what needs every scene to be declared: portals' conditions and destinations.
void linkScene(const CompileContext& context, SceneId id, Game& game, Code& code);
/// A traveller replaces the player of its name, so all of that name must be renamed together.
void joinTravellers(const CompileContext& context);

} // namespace footlight
