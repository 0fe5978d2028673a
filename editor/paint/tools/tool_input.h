#pragma once

#include "editor/paint/tools/tool.h"

#include <QTimer>

class QTabletEvent;

namespace footlight::paint {

/// Hands a pointer's presses and moves to the current tool, as gestures. Positions are in the frame's coordinates.
class ToolInput {
public:
    ToolInput(Easel& easel, Toolbox& toolbox);

    /// Call it for each of a pen's events, and then ignore those, so that they come again as the mouse's.
    void notePen(const QTabletEvent& event);
    Touch touchAt(Vec2 position, Qt::KeyboardModifiers modifiers, double reach) const;

    void press(Touch touch, Qt::MouseButton button);
    /// False if there is no gesture to hear of it.
    bool move(const Touch& touch);
    void release(Touch touch, Qt::MouseButton button);
    /// Ends a gesture of several clicks. False if there is none.
    bool enter();
    /// A stroke goes on in another frame, where its last point lies at `from`.
    void goOnIn(int frame, Vec2 from);
    /// Of the gesture that is under way; null if there is none.
    const Tool* activeTool() const { return drag_ && easel_.inGesture() ? tool_ : nullptr; }

private:
    Easel& easel_;
    Toolbox& toolbox_;
    const Tool* tool_ = nullptr;
    Drag drag_;
    Qt::MouseButton button_ = Qt::NoButton;
    Touch last_;
    std::optional<Point> lastEnd_;
    double pressure_ = 1;
    bool isPenReversed_ = false;
    QTimer spraying_;
};

} // namespace footlight::paint
