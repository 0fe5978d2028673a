#pragma once

#include "editor/ui/background.h"

#include <QTimer>

namespace footlight {

class SoundDevice;
class Studio;

/// Plays the sounds that the Studio asks for, one at a time.
class SoundAudition : public QObject {
    Q_OBJECT

public:
    SoundAudition(Studio& studio, QObject* parent);
    ~SoundAudition() override;

    bool isPlaying() const { return untilSilent_.isActive(); }

private:
    void play(const std::string& name);
    void stop();

    Studio& studio_;
    std::unique_ptr<SoundDevice> device_;
    BackgroundJob loading_;
    QTimer untilSilent_;
};

} // namespace footlight
