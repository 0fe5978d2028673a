#include "engine/sim/sound/heard_loops.h"

#include "engine/audio/sound.h"
#include "engine/sim/sound/effects.h"
#include "engine/sim/sound/music.h"

namespace footlight {

std::vector<Mixer::Loop> heardLoops(const World& world) {
    const WorldState& state = world.state();
    const std::vector<SharedSound>& sounds = state.assets->sounds;
    std::vector<Mixer::Loop> loops;
    const auto addMusic = [&](const MusicTrack& track, SoundId id, double goal) {
        const SharedSound& sound = sounds[id.index()];
        // Cues hear a tune's beats, so what is heard must not drift from them.
        loops.push_back(
            {track.id, sound, {volumeOf(track, goal)}, true, track.age / state.game->tickRate, sound && sound->tune()});
    };
    if (state.soundtrack.music)
        addMusic(state.sounding.music, state.soundtrack.music, state.soundtrack.musicVolume);
    for (const MusicTrack& track : state.sounding.fadingOut) {
        if (track.fadeTicks > 0)
            addMusic(track, track.sound, 0);
    }
    for (const StateLoop& loop : state.sounding.loops) {
        if (const std::optional<PlaySettings> settings = settingsNow(state, loop))
            loops.push_back({loop.id, sounds[loop.sound.index()], *settings, false, loop.seconds});
    }
    return loops;
}

std::span<const SharedSound> soundsInUse(const World& world) {
    return world.state().assets->sounds;
}

} // namespace footlight
