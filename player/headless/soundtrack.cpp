#include "player/headless/soundtrack.h"

#include "engine/audio/short_sounds.h"
#include "engine/audio/sound.h"
#include "engine/base/log.h"
#include "engine/sim/sound/heard_loops.h"

#include <algorithm>

namespace footlight {
namespace {

/// A change is spread over its tick, so that a fade has no steps, unless ticks are so long that it would lag.
constexpr double longestGlide = 0.06;

SharedSound loadOrSilence(const Game& game, SoundId id) {
    const Result<SharedSound> sound = game.load(id);
    if (!sound)
        log::write(log::Category::Audio, log::Level::Warning, toText(sound.error()));
    return sound.value_or(nullptr);
}

} // namespace

void prepareEffects(const World& world) {
    const auto prepare = [](const SharedSound& sound) {
        const auto* recording = sound ? std::get_if<RecordedSound>(&sound->content) : nullptr;
        const bool waits = recording && awaitsDecoding(recording->file);
        if (waits)
            readyToPlay(recording->file);
        return waits;
    };
    for (const TickReport::Effect& effect : world.report().sounds)
        prepare(world.game()->load(effect.sound).value_or(nullptr));
    if (!world.report().sounds.empty() || world.report().sceneChanged)
        return;
    for (const SharedSound& sound : soundsInUse(world)) {
        if (prepare(sound))
            break;
    }
}

void feedMixer(const World& world, Mixer& mixer, Pace pace) {
    const Game& game = *world.game();
    const Soundtrack soundtrack = world.soundtrack();
    mixer.setVolumes(soundtrack.volume * soundtrack.allMusicVolume, soundtrack.volume * soundtrack.allEffectsVolume);
    std::vector<Mixer::Loop> loops = heardLoops(world);
    for (Mixer::Loop& loop : loops)
        loop.keepsTime &= pace == Pace::Own;
    mixer.setLoops(loops, std::min(1 / game.tickRate, longestGlide));
    for (const SoundId id : world.report().stoppedSounds) {
        if (const SharedSound sound = id ? loadOrSilence(game, id) : nullptr; sound || !id)
            mixer.stop(sound);
    }
    for (const TickReport::Effect& effect : world.report().sounds)
        mixer.play(loadOrSilence(game, effect.sound), {effect.volume, effect.pitch, effect.pan});
}

} // namespace footlight
