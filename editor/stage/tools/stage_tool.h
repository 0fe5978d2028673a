#pragma once

#include "editor/stage/canvas/stage_canvas.h"

#include <QCoreApplication>

namespace footlight {

/// One way of working on the stage. The canvas calls it only while its scene exists.
class StageTool {
public:
    using Pointer = PixelCanvas::Pointer;

    explicit StageTool(StageCanvas& canvas) : canvas_(canvas) {}
    virtual ~StageTool() = default;
    StageTool(const StageTool&) = delete;
    StageTool& operator=(const StageTool&) = delete;

    virtual void activated() {}
    virtual void pressed(const Pointer& pointer) = 0;
    virtual void moved(const Pointer&) {}
    virtual void released(const Pointer&) {}
    virtual void doubleClicked(const Pointer& pointer) { pressed(pointer); }
    /// False if the key means nothing to it.
    virtual bool keyPressed(int /*key*/) { return false; }
    /// True if it has carried out one of the stage's commands in its own way.
    virtual bool takeCommand(const QString& /*id*/) { return false; }
    /// Drops the gesture that is under way, without a trace. False if there was none.
    virtual bool cancel() { return false; }
    /// What the stage shows in place of the scene as it is laid out; null for that.
    virtual SharedLayout layout() { return nullptr; }
    /// Over the scene's own pixels. `corner` is the one at the frame's top left.
    virtual void draw(Point /*corner*/, Frame&) {}
    /// What is not dimmed, though it lies outside the scene.
    virtual std::vector<Rect> litAreas() const { return {}; }
    /// In widget coordinates.
    virtual void paint(QPainter&) {}
    /// What to do next, or the figures of the gesture.
    virtual QString hint() const = 0;

protected:
    StageCanvas& canvas() const { return canvas_; }
    StageContext& context() const { return canvas_.context(); }
    Studio& studio() const { return canvas_.context().studio(); }

    /// The player that is selected, if nothing else is.
    std::optional<std::size_t> onlyPlayer() const {
        const Selection& selection = canvas_.selection();
        const bool isOne = selection.size() == 1 && selection.front().kind == ObjectKind::Player;
        return isOne ? std::optional(selection.front().index) : std::nullopt;
    }

    /// In widget pixels: how near a handle or an edge must be, and how far a press must move to be a drag.
    static constexpr double gripReach = 5;
    static constexpr double dragThreshold = 3;

    static double distance(QPointF a, QPointF b) { return std::hypot(a.x() - b.x(), a.y() - b.y()); }

private:
    StageCanvas& canvas_;
};

} // namespace footlight
