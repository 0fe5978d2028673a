// Sounds and music.

#include "engine/sim/code/calls.h"
#include "engine/sim/sound/effects.h"
#include "engine/sim/sound/music.h"

namespace footlight {
namespace {

/// What a sound costs, so that a tick cannot start them without end.
constexpr std::size_t soundBytes = 1024;

/// They follow the subject and the sound.
PlaySettings settingsOf(const Call& call) {
    return {call.number(2), call.number(3), call.number(4)};
}

double volumeSetting(const Call& call, double& volume) {
    if (call.assigns())
        volume = call.share(0);
    return volume;
}

} // namespace

void builtin::play(const Call& call) {
    call.runtime.spendBytes(soundBytes);
    if (const SoundId sound{call.whole(1)})
        playSound(call.world, sound, settingsOf(call), call.addressee());
}

void builtin::loop(const Call& call) {
    call.runtime.spendBytes(soundBytes);
    if (const SoundId sound{call.whole(1)})
        loopSound(call.runtime, sound, settingsOf(call), call.addressee());
}

void builtin::stopSound(const Call& call) {
    call.runtime.spendSearches(call.world.report.sounds.size());
    footlight::stopSound(call.world, {call.whole(0)});
}

void builtin::music(const Call& call) {
    setMusic(call.world, {call.whole(0)}, call.share(1), call.number(2));
}

double builtin::gameVolume(const Call& call) {
    return volumeSetting(call, call.world.soundtrack.volume);
}

double builtin::gameMusicVolume(const Call& call) {
    return volumeSetting(call, call.world.soundtrack.allMusicVolume);
}

double builtin::gameEffectsVolume(const Call& call) {
    return volumeSetting(call, call.world.soundtrack.allEffectsVolume);
}

double builtin::gameBeats(const Call& call) {
    return beatsOfMusic(call.world);
}

} // namespace footlight
