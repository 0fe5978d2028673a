#pragma once

#include "editor/stage/sequence/open_sequence.h"
#include "editor/stage/tools/gestures.h"

#include <QImage>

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
    std::vector<Rect> litAreas() const override;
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
    /// A selected player, as it stands at one of its path's keys.
    struct Ghost {
        Handle handle;
        SceneObject player;
        Point away; ///< From where it is shown.
    };
    /// Turns or scales the selected player.
    struct PoseHandle {
        Property property;
        QPointF centre;
    };
    struct Drag {
        Pointer from;
        std::optional<Handle> handle{};
        std::vector<std::pair<TrackName, Vec2>> moved{}; ///< With where each began.
        Vec2 by{};
        bool hasMoved = false;
        std::optional<Selection> onClick{}; ///< What is selected if it does not move.
        std::vector<CurveKey> recorded{};   ///< `by`, at each tick. Empty unless it records.
    };

    static constexpr std::size_t mostGhosts = 64; ///< Of one path.

    // sequence_handles.cpp
    std::vector<Path> paths() const;
    /// Where on the stage the (0, 0) of a player's path is drawn, or of the camera's.
    Vec2 originOfPath(std::optional<std::size_t> player) const;
    /// Whether the way to a key is long enough on the screen for a dot.
    bool hasDot(const Path& path, std::size_t key) const;
    std::optional<Handle> handleAt(QPointF inWidget) const;
    std::vector<Ghost> ghosts() const;
    std::optional<Handle> ghostAt(Point pixel) const;
    std::vector<PoseHandle> poseHandles() const;
    std::optional<Property> poseAt(QPointF inWidget) const;
    /// Front first. A tile layer counts only if it is selected, and a selected player at its origin too.
    Selection playersAt(const Pointer& pointer) const;
    /// On the stage.
    Box cameraFrame() const;
    bool isOnCameraFrame(QPointF inWidget) const;
    /// In the widget.
    QRect cameraBadge() const;

    void grabPlayers(const Pointer& pointer, SceneObject player);
    void startPose(Property property, Vec2 start);
    Vec2 offsetFor(const Pointer& pointer) const;
    void record();
    /// As the drag would leave them.
    Json draggedTracks(KeyNames& made) const;

    // sequence_drawing.cpp
    void drawScreen(Point corner, Frame& frame);
    void drawGhosts(Point corner, Frame& frame);
    void paintPath(QPainter& painter, const Path& path) const;
    void paintRecording(QPainter& painter) const;

    OpenSequence& sequence_;
    std::optional<Drag> drag_;
    std::unique_ptr<Gesture> gesture_; ///< A turn, a scaling or a rubber band, in place of a drag.
    SharedLayout dragged_;             ///< The moment, with the players where the drag has them.
    Frame screen_;
    QImage fineScreen_; ///< Under a zoomed camera: what the screen has that is finer than the scene's pixels.
    QObject listener_;
};

} // namespace footlight
