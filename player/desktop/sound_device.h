#pragma once

#include "player/desktop/subsystem.h"
#include "player/headless/soundtrack.h"

#include <chrono>
#include <functional>
#include <mutex>

namespace footlight {

/// A mixer on the system's sound device. It needs no window, opens the device when there is something to hear, and
/// stays silent while there is none. When the device is lost, it goes on with whichever the system has next.
class SoundDevice {
public:
    SoundDevice() = default;
    ~SoundDevice();
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;

    /// Call it after each tick: starts that tick's effects, and follows the world's music and volume.
    void follow(const World& world, Pace pace = Pace::Own);
    /// The device waits while `command` runs.
    void tell(const std::function<void(Mixer&)>& command);
    bool silent() const;

    /// Opens the device ahead of the first sound, which would otherwise hold up a tick.
    void open();
    /// Gives the device back, so that no CPU is used. The next sound or `follow` goes on from where it was.
    void pause();
    /// Also ends every sound.
    void stop();

private:
    using Clock = std::chrono::steady_clock;

    void openIfAudible();

    mutable std::mutex mixing_;
    Mixer mixer_;
    std::optional<Subsystem> audio_;
    std::uint32_t device_ = 0;
    Clock::time_point nextTry_{};
    int failures_ = 0; ///< In a row.
};

} // namespace footlight
