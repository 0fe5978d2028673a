#pragma once

#include "editor/stage/canvas/stage_context.h"

namespace footlight {

/// The uses of some objects' names that lie outside them.
std::vector<Place> usesElsewhere(const SceneLayout& layout, const Compilation& compilation, const Selection& objects);
/// In the Uses panel.
void showUsesOf(StageContext& context, SceneObject object);
/// Renames a player, portal or zone with every use, and shows why if that cannot be done.
void renameObject(StageContext& context, SceneObject object, const QString& name);

} // namespace footlight
