#pragma once

#include "editor/preview/run/recording.h"
#include "editor/ui/background.h"

namespace footlight {

/// A place in a recording, which stays at the same tick when the game is changed under it.
class Playback : public QObject {
    Q_OBJECT

public:
    /// The take is played on a worker, and the place moves to `tick` when that is done.
    Playback(SharedGame game, Take take, int tick = 0);

    const World& world() const { return world_; }
    const Recording& recording() const { return recording_; }
    /// Whether there is recorded input to play from here.
    bool hasFuture() const { return canGoOn() && world_.tick() < recording_.take().ticks; }
    bool canGoOn() const { return world_.status() == World::Status::Playing; }

    void seek(int tick);
    /// Plays the next tick as it was recorded.
    void advance();
    /// Plays the next tick with new input, which starts a new future.
    void record(std::span<const InputEvent> input);
    /// Changes a value at the end of the tick that is shown, which starts a new future too. Tick 0 has no input, so
    /// from there it plays the next.
    void assign(Assignment assignment);

    /// Replays the run on a worker, in place of any replay that is under way. Until then the old game goes on.
    void replayWith(SharedGame game);
    /// For the next replay, when the scene that the run began in has been renamed.
    void setStartScene(std::string name) { scene_ = std::move(name); }
    /// The same, in another language.
    void replayIn(std::string locale);
    bool isReplaying() const { return job_.running(); }
    /// Shows a game that differs from the newest in its pixels alone, at once.
    void repaint(const SharedGame& game);

    /// Makes the run as it is now the one that later replays are compared with.
    void setBaseline() { baseline_ = recording_.tracks().fingerprints(); }
    std::optional<int> firstDifference() const { return firstDifference_; }

signals:
    void replayed();

private:
    Take script() const;
    void replay(std::optional<Recording> soFar);
    void adopt(Recording fresh);

    Recording recording_;
    World world_;
    /// An edit may end the game before this tick, and the next edit bring it back.
    int wantedTick_;
    SharedGame newestGame_;
    std::string scene_;
    std::string locale_;
    Json saved_; ///< What the run starts with, stamped so that it follows renames.
    Fingerprints baseline_;
    std::optional<int> firstDifference_;
    BackgroundJob job_;
};

} // namespace footlight
