#pragma once

#include "editor/paint/toolbox.h"

class QMimeData;

namespace footlight::paint {

/// The selection or the frame as an image that any program can paste, with its place and indices beside it.
std::unique_ptr<QMimeData> copySelection(Easel& easel, const Toolbox& toolbox);

/// Floats an image over the frame: where it was copied, or else about `centre`. Its colours join the palette. If they
/// do not fit, `acceptsNearest` is asked. Gives false if nothing was pasted.
bool paste(Easel& easel, const QMimeData& data, Point centre, const std::function<bool()>& acceptsNearest);

} // namespace footlight::paint
