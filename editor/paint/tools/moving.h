#pragma once

#include "editor/paint/tools/tool.h"

namespace footlight::paint {

/// Drags the selected pixels, or else all of the selected cels. A layer keeps what goes out of the frame.
Drag beginMove(Easel& easel, Toolbox& toolbox, const Touch& press);
/// The same, as one step.
void nudge(Easel& easel, const Toolbox& toolbox, Point by);

} // namespace footlight::paint
