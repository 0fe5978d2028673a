#include "engine/sim/sound/music.h"

#include "engine/audio/sound.h"
#include "engine/sim/input/input.h"
#include "engine/sim/machines/settling.h"
#include "engine/sim/scenes/scene_assets.h"

#include <algorithm>
#include <cmath>

namespace footlight {
namespace {

constexpr std::size_t mostFadingOut = 4;

void startFade(MusicTrack& track, double volumeNow, double ticks) {
    track.fadesFrom = volumeNow;
    track.faded = 0;
    track.fadeTicks = ticks > 0 ? wholeTurns(ticks) : 0;
}

void age(MusicTrack& track) {
    ++track.age;
    track.faded += track.faded < track.fadeTicks ? 1 : 0;
}

const Tune* tuneOf(const WorldState& world) {
    const SoundId music = world.soundtrack.music;
    const Sound* sound = music ? world.assets->sounds[music.index()].get() : nullptr;
    return sound ? sound->tune() : nullptr;
}

/// The music's age in the tick that hears a step. The first is heard in the tick after the music has begun.
double ageAt(const Tune& tune, std::int64_t step, double tickRate) {
    constexpr double roundingError = 1e-6;
    return std::max(std::ceil(tune.secondsAt(step) * tickRate - roundingError), 1.0);
}

void announce(Runtime& runtime, const Tune& tune, std::int64_t step) {
    const Tune::Position position = tune.positionOf(step);
    for (const Tune::Marker& marker : tune.patternAt(position.entry).markers) {
        if (marker.step != position.step)
            continue;
        runtime.actor = {};
        send(runtime, runtime.world->code->symbols.find(marker.message), {}, {}, {});
    }
    if (step % tune.steps == 0) {
        const int beatInBar = position.step / tune.steps % tune.beats + 1;
        tellEveryone(runtime, {.trigger = Trigger::Beat, .payload = {Value(Type::Base::Number, beatInBar)}});
    }
}

} // namespace

double volumeOf(const MusicTrack& track, double goal) {
    if (track.faded >= track.fadeTicks)
        return goal;
    // The powers of two tracks add up to the same all through a cross-fade.
    const double sine = sinDegrees(90.0 * track.faded / track.fadeTicks);
    return std::sqrt(track.fadesFrom * track.fadesFrom * (1 - sine * sine) + goal * goal * sine * sine);
}

void setMusic(WorldState& world, SoundId music, double volume, double fadeTicks) {
    Soundtrack& soundtrack = world.soundtrack;
    Sounding& sounding = world.sounding;
    std::vector<MusicTrack>& fadingOut = sounding.fadingOut;
    if (music)
        needSound(world, music);
    // A cue that asks for the same in every tick must not hold up its fade.
    if (music == soundtrack.music && volume == soundtrack.musicVolume)
        return;
    double volumeNow = volumeOf(sounding.music, soundtrack.musicVolume);
    if (music != soundtrack.music) {
        for (MusicTrack& track : fadingOut) {
            if (fadeTicks < track.fadeTicks - track.faded)
                startFade(track, volumeOf(track, 0), fadeTicks);
        }
        if (soundtrack.music) {
            fadingOut.push_back(sounding.music);
            fadingOut.back().sound = soundtrack.music;
            startFade(fadingOut.back(), volumeNow, fadeTicks);
        }
        // Music that comes back before it has faded out goes on from where it is.
        const auto returning = std::ranges::find(fadingOut, music, &MusicTrack::sound);
        const bool returns = returning != fadingOut.end();
        sounding.music = returns ? MusicTrack{{}, returning->id, returning->age} : MusicTrack{{}, sounding.nextId++};
        volumeNow = returns ? volumeOf(*returning, 0) : 0;
        if (returns || fadingOut.size() > mostFadingOut)
            fadingOut.erase(returns ? returning : fadingOut.begin());
    }
    startFade(sounding.music, volumeNow, fadeTicks);
    soundtrack.music = music;
    soundtrack.musicVolume = volume;
}

void advanceMusic(Runtime& runtime) {
    WorldState& world = *runtime.world;
    Sounding& sounding = world.sounding;
    for (MusicTrack& track : sounding.fadingOut)
        age(track);
    std::erase_if(sounding.fadingOut, [](const MusicTrack& track) { return track.faded >= track.fadeTicks; });
    if (!world.soundtrack.music)
        return;
    age(sounding.music);
    const Tune* tune = tuneOf(world);
    if (!tune)
        return;
    const MusicTrack track = sounding.music;
    const double tickRate = world.game->tickRate;
    // Swing makes a step late, so the search begins with one whose place in an even beat has passed.
    auto step =
        std::max<std::int64_t>(static_cast<std::int64_t>((track.age - 1) / tickRate / tune->stepSeconds()) - 1, 0);
    // A cue may change the music.
    for (; ageAt(*tune, step, tickRate) <= track.age && sounding.music.id == track.id; ++step) {
        if (ageAt(*tune, step, tickRate) == track.age)
            announce(runtime, *tune, step);
    }
}

double beatsOfMusic(const WorldState& world) {
    const Tune* tune = tuneOf(world);
    return tune ? world.sounding.music.age * tune->tempo / (60 * world.game->tickRate) : 0;
}

} // namespace footlight
