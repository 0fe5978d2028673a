#pragma once

#include "editor/paint/toolbox.h"

class QMimeData;

namespace footlight::paint {

/// The selection or the frame as an image that any program can paste, with its place and indices beside it. If several
/// frames or layers are selected, each of their cels comes along. `merged` copies what all layers show instead.
std::unique_ptr<QMimeData> copySelection(Easel& easel, const Toolbox& toolbox, bool merged = false);

/// Floats an image over each selected cel: where it was copied, or else about `centre`. Several cels go into as many
/// frames and layers, from the first selected ones on. Their colours join the palette. If they do not fit,
/// `acceptsNearest` is asked. Gives false if nothing was pasted.
bool paste(Easel& easel, const Toolbox& toolbox, const QMimeData& data, Point centre,
           const std::function<bool()>& acceptsNearest);

/// The selected pixels of the current layer, in full colour and clear around them; nothing if there are none.
std::optional<Image> selectedColors(Easel& easel, const Toolbox& toolbox);

} // namespace footlight::paint
