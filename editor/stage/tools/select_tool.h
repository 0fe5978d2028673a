#pragma once

#include "editor/stage/tools/gestures.h"

namespace footlight {

/// Selects, moves, and works the handles of what is selected.
class SelectTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    using StageTool::StageTool;

    void pressed(const Pointer& pointer) override;
    void moved(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    void doubleClicked(const Pointer& pointer) override;
    bool keyPressed(int key) override;
    bool cancel() override;
    void paint(QPainter& painter) override;
    QString hint() const override;

private:
    struct Handle {
        enum class Kind { Resize, Scale, Rotate, Stretch, Light };

        Kind kind;
        QPointF centre;
        Point sides;
    };

    struct Press {
        Pointer pointer;
        std::optional<Handle> handle;
        std::optional<SceneObject> grabbed; ///< What a drag moves; without one it is a rubber band.
        Selection onClick;                  ///< What is selected if it does not become a drag.
    };

    std::vector<Handle> handles() const;
    std::vector<Handle> handlesOfArea(SceneObject area) const;
    std::vector<Handle> handlesOfPlayer(std::size_t player) const;
    std::optional<Handle> handleAt(QPointF inWidget) const;
    /// In the order in which a click prefers them. `grabbable` leaves out tile layers, and areas that are hit only
    /// in their middle.
    Selection objectsAt(const Pointer& pointer, bool grabbable) const;
    std::unique_ptr<Gesture> startGesture(const Press& press) const;
    void showCursor(const Pointer& pointer);

    std::optional<Press> press_;
    std::unique_ptr<Gesture> gesture_;
};

} // namespace footlight
