#pragma once

#include "engine/sim/world.h"

/// What is only for show. No cue can tell whether any of it is going on.
namespace footlight {

/// Particles that all began at once.
struct Burst {
    EmitterId emitter{};
    Point position{};
    int start = 0; ///< By its scene's `SceneEffects::clock`.
    std::uint32_t seed = 0;
};

/// Where the source of a stream stood and how it faced, from one tick until the next stand.
struct Stand {
    int start = 0;
    Point position{};
    int angle = 0;
    bool flipX = false;
    bool flipY = false;

    friend bool operator==(const Stand&, const Stand&) = default;
};

/// The particles that a player gives off tick after tick.
struct ParticleStream {
    EmitterId emitter{};
    PlayerId source{}; ///< It may have gone.
    std::uint32_t seed = 0;
    bool flows = true; ///< Once it has stopped, its particles live out their lives.
    int end = 0;       ///< The tick after the last in which it gave off particles.
    double layer = 0;
    double parallax = 1;
    std::vector<Stand> stands{}; ///< Oldest first, as far back as a particle may live.
};

struct Shake {
    double pixels = 0;
    int ticks = 0;
    int elapsed = 0;

    /// It dies away evenly.
    double reach() const { return elapsed < ticks ? pixels * (ticks - elapsed) / ticks : 0; }
};

struct SceneEffects {
    double darkness = 0;
    Shake shake{};
    int clock = 0; ///< The ticks for which the scene has run.
    std::uint32_t emitted = 0;
    bool hasEmitters = false;
    std::vector<Burst> bursts{}; ///< Oldest first.
    std::vector<ParticleStream> streams{};
};

} // namespace footlight
