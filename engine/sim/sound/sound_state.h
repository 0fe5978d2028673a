#pragma once

#include "engine/audio/play_settings.h"
#include "engine/cues/chart.h"
#include "engine/sim/world.h"

namespace footlight {

/// Music that is playing or fading out.
struct MusicTrack {
    SoundId sound{}; ///< Only once it is fading out. Until then the `Soundtrack` names it.
    int id = 0;
    int age = 0; ///< In ticks.
    double fadesFrom = 0;
    int faded = 0;
    int fadeTicks = 0;
};

/// What `loop` has started.
struct StateLoop {
    SoundId sound{};
    int id = 0;
    Owner owner{};
    int stage = 0;              ///< The `Stage::id` of a director.
    ChartId chart{};            ///< Of the machine whose state it lasts for. With none, it lasts as long as its owner.
    std::uint32_t entrance = 0; ///< Of that state.
    PlayerId source{};          ///< Whose place it is heard from.
    PlaySettings settings{};
    double seconds = 0; ///< How much of the sound has played.
};

/// How far the sounds that repeat have got.
struct Sounding {
    MusicTrack music;
    std::vector<MusicTrack> fadingOut;
    std::vector<StateLoop> loops;
    int nextId = 1;
};

} // namespace footlight
