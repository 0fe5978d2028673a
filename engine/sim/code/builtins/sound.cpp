// Sounds and music.

#include "engine/sim/code/calls.h"
#include "engine/sim/scenes/scene_assets.h"
#include "engine/sim/scenes/scenes.h"

namespace footlight {
namespace {

/// What a sound costs, so that a tick cannot start them without end.
constexpr std::size_t soundBytes = 1024;

} // namespace

void builtin::play(const Call& call) {
    call.runtime.spendBytes(soundBytes);
    if (const SoundId sound{call.whole(0)}) {
        needSound(call.world, sound);
        call.world.report.sounds.push_back({sound, call.share(1)});
    }
}

void builtin::music(const Call& call) {
    setMusic(call.world, {call.whole(0)}, call.share(1));
}

double builtin::gameVolume(const Call& call) {
    if (call.assigns())
        call.world.soundtrack.volume = call.share(0);
    return call.world.soundtrack.volume;
}

} // namespace footlight
