#pragma once

#include "editor/paint/tools/tool.h"

namespace footlight::paint {

/// The start of any gesture that puts colour down.
struct Painting {
    /// Without a well it erases. Nothing, after saying why, if the layer takes no paint.
    static std::optional<Painting> begin(Easel& easel, const Toolbox& toolbox, std::optional<ColorWell> well,
                                         Symmetry symmetry);

    /// Shows these pixels in place of all that the gesture has painted so far.
    void redraw(const Runs& runs);
    void show();

    Easel& easel;
    Image& image;
    Surface surface;
    Ink ink;
    Runs brush;
};

/// About (0, 0). A light pen makes a round or square one smaller.
Runs brushShape(const ToolOptions& options, double pressure = 1);
/// What the text tool writes, from (0, 0) on its baseline.
Runs textShape(const Easel& easel, const Lettering& lettering);

/// Within the frame, or brought into it in the tiled view.
std::optional<Point> pointInFrame(const Easel& easel, const Toolbox& toolbox, const Touch& touch);
/// The front layer that has something at a point of the frame; the current one if none has.
int layerAt(const Easel& easel, Point point);

} // namespace footlight::paint
