#include "player/desktop/sound_device.h"

#include "engine/base/log.h"
#include "player/headless/soundtrack.h"

#include <SDL.h>
#include <utility>

namespace footlight {

SoundDevice::~SoundDevice() {
    pause();
}

void SoundDevice::follow(const World& world) {
    {
        const std::scoped_lock lock(mixing_);
        feedMixer(world, mixer_);
    }
    openIfAudible();
}

void SoundDevice::play(SharedSound effect) {
    {
        const std::scoped_lock lock(mixing_);
        mixer_.play(std::move(effect));
    }
    openIfAudible();
}

bool SoundDevice::silent() const {
    const std::scoped_lock lock(mixing_);
    return mixer_.silent();
}

void SoundDevice::open() {
    if (audio_)
        return;
    SDL_AudioSpec format{};
    format.freq = rate;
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
    else
        log::write(log::Category::Audio, log::Level::Info, std::string("playing without sound: ") + SDL_GetError());
}

void SoundDevice::pause() {
    // A device that SDL has merely paused still wakes a thread to feed it silence.
    if (device_ != 0)
        SDL_CloseAudioDevice(std::exchange(device_, 0));
    audio_.reset();
}

void SoundDevice::stop() {
    pause();
    mixer_.stopAll();
}

void SoundDevice::openIfAudible() {
    if (silent())
        return;
    open();
    if (device_ == 0)
        mixer_.stopAll();
}

} // namespace footlight
