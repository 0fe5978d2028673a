#pragma once

#include "editor/stage/tools/stage_tool.h"

namespace footlight {

/// One drag of the select tool. It changes only the canvas's copy of the layout until it is finished.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void drag(const StageTool::Pointer& pointer) = 0;
    /// The canvas shows the document's layout again by then.
    virtual void finish() = 0;
    virtual void paint(QPainter&) const {}
    virtual QString hint() const = 0;
};

/// Moves the selection. `grabbed` is the object whose position snaps.
std::unique_ptr<Gesture> moveGesture(StageCanvas& canvas, SceneObject grabbed, Vec2 start);
/// `sides` is -1, 0 or 1 on each axis: which edges follow the pointer.
std::unique_ptr<Gesture> resizeGesture(StageCanvas& canvas, SceneObject area, Point sides);
std::unique_ptr<Gesture> scaleGesture(StageCanvas& canvas, std::size_t player, Vec2 start);
std::unique_ptr<Gesture> rotateGesture(StageCanvas& canvas, std::size_t player, Vec2 start);
/// Changes a player's scale or angle from `first`, and hands the result to `keep`. An angle counts whole turns too.
std::unique_ptr<Gesture> poseGesture(StageCanvas& canvas, std::size_t player, Property property, Vec2 start,
                                     double first, std::function<void(double)> keep);
/// Adds to `kept`.
std::unique_ptr<Gesture> rubberBandGesture(StageCanvas& canvas, Vec2 start, Selection kept);

} // namespace footlight
