#pragma once

#include "editor/preview/run/breakpoints.h"
#include "editor/preview/run/live_input.h"
#include "editor/preview/run/playback.h"
#include "player/desktop/gamepads.h"
#include "player/desktop/sound_device.h"
#include "player/headless/tick_clock.h"

#include <QElapsedTimer>
#include <QTimer>

namespace footlight {

class EditFollower;

/// Said over the game's picture.
struct Notice {
    QString text{};
    Place place{}; ///< Where a click on it leads.
    bool isError = false;
};

/// The game that runs in the editor: its clock, its devices, and what the user follows in it. It has no widgets.
class Preview : public QObject {
    Q_OBJECT

public:
    enum class Mode {
        Stopped,
        Paused,
        Playing,
        Replaying, ///< The recorded input is played, until it ends or the user presses something.
    };

    explicit Preview(Studio& studio, QObject* parent = nullptr);
    ~Preview() override;

    Studio& studio() const { return studio_; }
    Mode mode() const { return mode_; }
    bool isRunning() const { return mode_ == Mode::Playing || mode_ == Mode::Replaying; }
    /// Null while it is stopped.
    const Playback* playback() const { return playback_.get(); }
    InputQueue& input() { return input_.queue(); }
    Notice notice() const;
    /// Whether the game has been edited since the run that is shown was played.
    bool isCatchingUp() const;

    /// Starts a new run, in the game's first scene if none is named.
    void start(const std::string& scene = {});
    /// Pauses at a tick of a take, or replays it from its start.
    void openTake(const std::string& name, std::optional<int> tick = {});
    /// Pauses at the end of a run that is no take of the game.
    void openRun(const Take& run);
    /// Goes on from here with new input.
    void resume();
    /// Goes on with the recorded input, from the start if there is no more of it.
    void replay();
    void pause();
    void stop();
    /// These pause.
    void seek(int tick);
    void stepForward();
    void showWhy(const JsonPlace& state);

    double speed() const { return speed_; }
    void setSpeed(double speed);
    const std::string& locale() const { return locale_; }
    void setLocale(std::string locale);
    void setVariesSeed(bool varies) { variesSeed_ = varies; }
    /// Saved variables go from one run to the next, in memory alone.
    void forgetSaved();

    const Subject& subject() const { return subject_; }
    void watch(PlayerId player);
    const std::vector<Condition>& conditions() const { return conditions_; }
    void addCondition(std::string code);
    void removeCondition(std::size_t index);

    /// Gives a variable or a property another value from this moment of the run on, in place of all that followed.
    Result<> assign(Owner owner, std::string_view member, const Json& value);

    void saveTake();
    /// Adds to the run's take, which is saved first if need be.
    void expect(std::span<const std::string> expectations);

signals:
    void modeChanged();
    /// The world, or what is said or followed in it, is another.
    void changed();
    void started();
    /// The game has errors, and cannot start.
    void refused();

private:
    const World& world() const { return playback_->world(); }
    bool begin(Take take, int tick);
    void setMode(Mode mode);
    void playDueTicks();
    void playTick();
    void keepSaved();
    void reactToTick();
    void publish();
    void publishJump();
    void followSelection();

    Studio& studio_;
    Mode mode_ = Mode::Stopped;
    std::unique_ptr<Playback> playback_;
    std::unique_ptr<EditFollower> follower_;
    std::string takeName_;
    Notice pauseNotice_;
    Subject subject_;
    Subject selected_; ///< On the stage. It is watched only while it stays selected.
    std::vector<Condition> conditions_;

    double speed_ = 1;
    std::string locale_;
    bool variesSeed_ = false;
    Json saved_;

    LiveInput input_;
    std::optional<Gamepads> gamepads_;
    SoundDevice sound_;
    TickClock clock_{60};
    QElapsedTimer time_;
    QTimer timer_;
};

} // namespace footlight
