#pragma once

#include "editor/paint/toolbox.h"

namespace footlight::paint {

/// Where the pointer is, in the frame's coordinates.
struct Touch {
    Vec2 position{};
    Slot slot = Slot::Primary;
    Qt::KeyboardModifiers modifiers{};
    double reach = 0;               ///< The side of a handle.
    std::optional<Point> lastEnd{}; ///< Where the gesture before this one ended.

    Point pixel() const { return toPixel(position); }
    bool holds(Qt::KeyboardModifier key) const { return modifiers.testFlag(key); }
};

/// Hears of the press and of each move, while the easel is in its gesture. Empty if there is no more to do.
using Drag = std::function<void(const Touch&)>;

struct Tool {
    enum Trait {
        Brush = 1,
        PixelPerfect = 2,
        Filled = 4,
        Dithers = 8,
        Contiguous = 16,
        AllFrames = 32,
        Selects = 64,
        Geometry = 128, ///< It shows a sprite's origin and box.
    };

    QString id;
    Phrase name;
    QString icon;
    QString shortcut;
    Phrase hint;
    int traits;
    Drag (*begin)(Easel&, Toolbox&, const Touch&);

    bool has(int trait) const { return traits & trait; }
};

std::span<const Tool> tools();

// brushes.cpp
Drag beginPencil(Easel& easel, Toolbox& toolbox, const Touch& press);
Drag beginEraser(Easel& easel, Toolbox& toolbox, const Touch& press);
Drag beginLine(Easel& easel, Toolbox& toolbox, const Touch& press);
Drag beginRectangle(Easel& easel, Toolbox& toolbox, const Touch& press);
Drag beginEllipse(Easel& easel, Toolbox& toolbox, const Touch& press);
Drag beginFill(Easel& easel, Toolbox& toolbox, const Touch& press);
Drag beginReplace(Easel& easel, Toolbox& toolbox, const Touch& press);
Drag beginPicker(Easel& easel, Toolbox& toolbox, const Touch& press);

// selecting.cpp
Drag beginMarquee(Easel& easel, Toolbox& toolbox, const Touch& press);
Drag beginLasso(Easel& easel, Toolbox& toolbox, const Touch& press);
Drag beginWand(Easel& easel, Toolbox& toolbox, const Touch& press);

// geometry.cpp
Drag beginOrigin(Easel& easel, Toolbox& toolbox, const Touch& press);
Drag beginBox(Easel& easel, Toolbox& toolbox, const Touch& press);

} // namespace footlight::paint
