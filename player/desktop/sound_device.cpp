#include "player/desktop/sound_device.h"

#include "engine/base/log.h"

#include <SDL.h>
#include <utility>

namespace footlight {

SoundDevice::~SoundDevice() {
    pause();
}

void SoundDevice::follow(const World& world, Pace pace) {
    prepareEffects(world);
    tell([&](Mixer& mixer) { feedMixer(world, mixer, pace); });
}

void SoundDevice::tell(const std::function<void(Mixer&)>& command) {
    {
        const std::scoped_lock lock(mixing_);
        command(mixer_);
    }
    openIfAudible();
}

bool SoundDevice::silent() const {
    const std::scoped_lock lock(mixing_);
    return mixer_.silent();
}

void SoundDevice::open() {
    using namespace std::chrono_literals;
    if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED)
        return;
    const Clock::time_point now = Clock::now();
    if (now < nextTry_)
        return;
    // All of SDL's audio starts anew, since it may be the sound server that went away.
    pause();
    SDL_AudioSpec format{};
    format.freq = Mixer::usualRate;
    format.format = AUDIO_F32SYS;
    format.channels = 2;
    format.samples = 512;
    format.userdata = this;
    format.callback = [](void* self, Uint8* buffer, int bytes) {
        auto& device = *static_cast<SoundDevice*>(self);
        const std::scoped_lock lock(device.mixing_);
        device.mixer_.mix({reinterpret_cast<float*>(buffer), bytes / sizeof(float)});
    };
    if (audio_.emplace(SDL_INIT_AUDIO))
        device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (device_ != 0)
        SDL_PauseAudioDevice(device_, 0);
    else if (failures_ == 0)
        log::write(log::Category::Audio, log::Level::Info, std::string("playing without sound: ") + SDL_GetError());
    // Looking for a device holds up a tick, so a machine that has none is asked less and less often.
    constexpr int mostDoublings = 4;
    nextTry_ = now + 1s * (1 << std::min(failures_, mostDoublings));
    failures_ = device_ != 0 ? 0 : failures_ + 1;
}

void SoundDevice::pause() {
    // A device that SDL has merely paused still wakes a thread to feed it silence.
    if (device_ != 0)
        SDL_CloseAudioDevice(std::exchange(device_, 0));
    audio_.reset();
    nextTry_ = {};
}

void SoundDevice::stop() {
    pause();
    mixer_.stopAll();
}

void SoundDevice::openIfAudible() {
    if (silent())
        return;
    open();
    // Effects must not pile up, to sound all at once when a device comes.
    if (device_ == 0)
        mixer_.stopAll();
}

} // namespace footlight
