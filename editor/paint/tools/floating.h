#pragma once

#include "editor/paint/toolbox.h"

/// What is done with the selected pixels, or with all of the frame if none are.
namespace footlight::paint {

/// Those that already float, or else freshly lifted ones. Lifting a copy leaves no hole.
Cutout selectedCutout(Easel& easel, const Toolbox& toolbox, bool copy = false);
/// Within a gesture: shows them in a new place.
void placeCutout(Easel& easel, const Cutout& cutout, const QString& label, const QString& mergeKey = {});

// Each of these is one undo step.
void transformSelection(Easel& easel, const Toolbox& toolbox, const QString& label,
                        const std::function<QTransform(Rect bounds)>& change, const QString& mergeKey = {});
void eraseSelection(Easel& easel, const Toolbox& toolbox, const QString& label);
void fillSelection(Easel& easel, const Toolbox& toolbox);
void outlineSelection(Easel& easel, const Toolbox& toolbox);

} // namespace footlight::paint
