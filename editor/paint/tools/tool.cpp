#include "editor/paint/tools/tool.h"

namespace footlight::paint {

std::span<const Tool> tools() {
    using enum Tool::Trait;
    constexpr Phrase selecting =
        "Shift adds, Alt takes away. Drag the selection or its handles; Ctrl drags a copy."_msg;
    static const std::vector<Tool> all{
        {"pencil", "Pencil"_msg, "pencil", "B", "Shift joins to the last point. Alt picks a colour."_msg,
         Brush | PixelPerfect | Dithers, beginPencil},
        {"eraser", "Eraser"_msg, "eraser", "E", "Shift joins to the last point."_msg, Brush | Dithers, beginEraser},
        {"line", "Line"_msg, "line", "L", "Shift keeps to even slopes."_msg, Brush | Dithers, beginLine},
        {"rectangle", "Rectangle"_msg, "rectangle", "U", "Shift makes a square. Ctrl draws from the centre."_msg,
         Brush | Filled | Dithers, beginRectangle},
        {"ellipse", "Ellipse"_msg, "ellipse", "Shift+U", "Shift makes a circle. Ctrl draws from the centre."_msg,
         Brush | Filled | Dithers, beginEllipse},
        {"fill", "Fill"_msg, "fill", "G", "Click an area to fill it."_msg, Dithers, beginFill},
        {"replace", "Replace Colour"_msg, "replace_color", "Shift+R",
         "Click a colour to replace it wherever it is."_msg, AllFrames | Dithers, beginReplace},
        {"picker", "Picker"_msg, "picker", "I", "Each button picks its own colour."_msg, 0, beginPicker},
        {"marquee", "Select Rectangle"_msg, "marquee", "M", selecting, Selects, beginMarquee},
        {"lasso", "Lasso"_msg, "lasso", "Q", selecting, Selects, beginLasso},
        {"wand", "Wand"_msg, "wand", "W", selecting, Selects | Contiguous, beginWand},
        {"origin", "Origin"_msg, "origin", "O", "Click the point that stands at a player's x and y."_msg, Geometry,
         beginOrigin},
        {"box", "Collision Box"_msg, "box", "Shift+B", "Drag a new box, or the handles of this one."_msg, Geometry,
         beginBox},
    };
    return all;
}

} // namespace footlight::paint
