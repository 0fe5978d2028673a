#pragma once

#include "editor/paint/toolbox.h"

namespace footlight::paint {

/// Where the pointer is, in the frame's coordinates.
struct Touch {
    enum class Phase { Move, Release, Enter };

    Vec2 position{};
    ColorWell well = ColorWell::Primary;
    Qt::KeyboardModifiers modifiers{};
    double reach = 0;               ///< The side of a handle.
    std::optional<Point> lastEnd{}; ///< Where the gesture before this one ended.
    double pressure = 1;            ///< Of a pen, from 0 to 1.
    Phase phase = Phase::Move;      ///< Only a tool that `Moves` or takes `ManyClicks` hears of every release.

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
        Erases = 128,
        MovesOrigin = 256,
        ChangesBox = 512,
        Shades = 1 << 10,
        Sprays = 1 << 11,
        Writes = 1 << 12,
        ManyClicks = 1 << 13, ///< Its gesture goes on between clicks, until the tool itself finishes it.
        MovesPoints = 1 << 14,
        FollowsHand = 1 << 15,
        Moves = 1 << 16,
        Pans = 1 << 17,
        Zooms = 1 << 18,
        Views = Pans | Zooms, ///< The canvas does these itself.
        Geometry = MovesOrigin | ChangesBox | MovesPoints,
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

// Each is a table at the end of the file that holds its gestures.
std::vector<Tool> brushTools();
std::vector<Tool> shapeTools();
std::vector<Tool> selectingTools();
std::vector<Tool> geometryTools();

/// In the order of the tool bar.
std::span<const Tool> tools();
/// There must be one.
const Tool& toolCalled(const QString& id);

} // namespace footlight::paint
