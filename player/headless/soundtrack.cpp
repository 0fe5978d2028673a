#include "player/headless/soundtrack.h"

#include "engine/base/log.h"

namespace footlight {
namespace {

SharedSound loadOrSilence(const Game& game, SoundId id) {
    if (!id)
        return {};
    const Result<SharedSound> sound = game.load(id);
    if (!sound)
        log::write(log::Category::Audio, log::Level::Warning, toText(sound.error()));
    return sound.value_or(nullptr);
}

} // namespace

void feedMixer(const World& world, Mixer& mixer) {
    const Game& game = *world.game();
    const Soundtrack soundtrack = world.soundtrack();
    mixer.setVolume(soundtrack.volume);
    mixer.setMusic(loadOrSilence(game, soundtrack.music), soundtrack.musicVolume);
    for (const TickReport::Effect& effect : world.report().sounds) {
        if (SharedSound sound = loadOrSilence(game, effect.sound))
            mixer.play(std::move(sound), effect.volume);
    }
}

} // namespace footlight
