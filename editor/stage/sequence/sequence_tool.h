#pragma once

#include "editor/stage/sequence/open_sequence.h"
#include "editor/stage/tools/stage_tool.h"

namespace footlight {

/// Shows a moment of the open sequence. Moving a player, the camera's frame or a point of a path makes a key.
class SequenceTool : public StageTool {
    Q_DECLARE_TR_FUNCTIONS(SequenceTool)

public:
    SequenceTool(StageCanvas& canvas, OpenSequence& sequence);

    void pressed(const Pointer& pointer) override;
    void moved(const Pointer& pointer) override;
    void released(const Pointer& pointer) override;
    void doubleClicked(const Pointer& pointer) override;
    bool keyPressed(int key) override;
    bool takeCommand(const QString& id) override;
    bool cancel() override;
    SharedLayout layout() override;
    void draw(Point corner, Frame& frame) override;
    void paint(QPainter& painter) override;
    QString hint() const override;

private:
    /// The path of a selected player, or the camera's.
    struct Path {
        TrackName track;
        std::vector<CurveKey> keys;
        Vec2 origin{}; ///< Where on the stage its (0, 0) is drawn.
        std::optional<std::size_t> player{};
    };
    /// A key, or the middle of the way to it.
    struct Handle {
        KeyName key;
        Vec2 value;
        bool bends = false;
    };
    struct Drag {
        Pointer from;
        std::optional<Handle> handle{};
        std::vector<std::pair<TrackName, Vec2>> moved{}; ///< With where each began.
        Vec2 by{};
        bool hasMoved = false;
        std::vector<CurveKey> recorded{}; ///< `by`, at each tick. Empty unless it records.
    };

    std::vector<Path> paths() const;
    std::optional<Handle> handleAt(QPointF inWidget) const;
    /// On the stage.
    Box cameraFrame() const;
    bool isOnCameraFrame(QPointF inWidget) const;
    void grabPlayers(const Pointer& pointer, std::size_t player);
    Vec2 offsetFor(const Pointer& pointer) const;
    void record();
    /// As the drag would leave them.
    Json draggedTracks(KeyNames& made) const;
    void drawGhosts(Point corner, Frame& frame);

    OpenSequence& sequence_;
    std::optional<Drag> drag_;
    SharedLayout dragged_; ///< The moment, with the players where the drag has them.
    Frame screen_;
    QObject listener_;
};

} // namespace footlight
