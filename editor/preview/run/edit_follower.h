#pragma once

#include "editor/document/change.h"

#include <QObject>
#include <QTimer>

namespace footlight {

class Document;
class Playback;

/// Brings each change of a document into a run: pixels at once, and all else by a replay.
class EditFollower : public QObject {
    Q_OBJECT

public:
    EditFollower(Document& document, Playback& playback);

    /// The document has errors, so the run has an older version of the game.
    bool isBroken() const { return broken_; }
    /// A replay is about to start.
    bool isWaiting() const { return timer_.isActive() || awaitsCheck_; }

signals:
    void changed();

private:
    /// Why the next replay has not started yet.
    enum class Wait { PendingEvents, RunningReplay, MovingBrush };

    void replayAfter(Wait wait);
    void follow(const Change& change);
    void startReplay();
    void followCheck();

    Document& document_;
    Playback& playback_;
    QTimer timer_;
    Wait wait_ = Wait::PendingEvents; ///< While the timer runs.
    bool broken_ = false;
    bool dragging_ = false;
    bool awaitsCheck_ = false;
};

} // namespace footlight
