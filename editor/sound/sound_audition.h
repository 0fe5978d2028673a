#pragma once

#include "editor/ui/background.h"
#include "engine/audio/sound.h"

#include <QElapsedTimer>
#include <QTimer>

namespace footlight {
class SoundDevice;
class Studio;
} // namespace footlight

namespace footlight::sound {

/// Plays sounds for the editor: one at a time, with any notes that are tried out over it.
class SoundAudition : public QObject {
    Q_OBJECT

public:
    SoundAudition(Studio& studio, QObject* parent);
    ~SoundAudition() override;

    /// Opens the device, which the first sound would otherwise wait for.
    void prepare();
    // Each takes the place of what is playing.
    void play(const SharedSound& sound, double fromSeconds = 0);
    void loop(const SharedSound& sound, double fromSeconds = 0);
    void stop();

    void startNote(const SharedSound& note);
    void endNote(const SharedSound& note);

    /// Null if nothing is.
    const SharedSound& playing() const { return playing_; }
    bool isPlaying(const SharedSound& sound) const { return sound && sound == playing_; }
    /// How far it has got, repeats included.
    double seconds() const;

signals:
    /// A sound has started or stopped, or has got further.
    void advanced();

private:
    void playNamed(const std::string& name);
    void begin(const SharedSound& sound, double fromSeconds, bool loops);
    void watch();

    Studio& studio_;
    std::unique_ptr<SoundDevice> device_;
    BackgroundJob loading_;
    SharedSound playing_;
    bool loops_ = false;
    int loopId_ = 0;
    double startSeconds_ = 0;
    QElapsedTimer sinceStart_;
    QTimer watching_;
    QTimer untilClosing_;
};

} // namespace footlight::sound
