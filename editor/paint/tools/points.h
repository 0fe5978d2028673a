#pragma once

#include "editor/paint/tools/tool.h"

namespace footlight::paint {

/// The one that was last chosen, or else the first. Null if the sprite has none.
const SpritePoint* currentPoint(const Easel& easel, const Toolbox& toolbox);
/// In the current frame, or in all if the toolbox says so.
void placeCurrentPoint(SpriteInfo& info, const Easel& easel, const Toolbox& toolbox, Point place);
/// A name that no point of the sprite has.
std::string freePointName(const SpriteInfo& info);

/// Drags the point that is pressed, or else the current one. A sprite without any gets its first.
Drag beginPoint(Easel& easel, Toolbox& toolbox, const Touch& press);

} // namespace footlight::paint
