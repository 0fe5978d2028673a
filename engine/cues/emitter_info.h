#pragma once

#include "engine/base/color.h"
#include "engine/base/geometry.h"
#include "engine/base/id.h"
#include "engine/image/blend.h"

#include <vector>

namespace footlight {

using EmitterId = Id<struct EmitterInfo>;

/// What an emitter's particles do. Each is worked out from its number and its age, so none is stored.
struct EmitterInfo {
    enum class Particle : std::uint8_t { Disc, Box, Streak };

    /// How far a particle has gone by some age, as drag leaves it.
    struct Progress {
        float flight; ///< For a speed of 1.
        float fall;   ///< For a pull of 1.
    };

    int count = 0;
    double rate = 0; ///< For each tick.
    int life = 1;
    float variety = 0;
    Size area{};
    float speed = 0;
    float direction = 0;
    float spread = 0;
    float wind = 0;
    float gravity = 0;
    float sway = 0;

    Particle particle = Particle::Disc;
    Id<struct SpriteInfo> sprite{};
    float size = 1;
    float endSize = 1;
    float opacity = 1;
    float endOpacity = 1;
    std::vector<Color> colors{}; ///< At least one.
    bool randomColors = false;
    Blend blend = Blend::Normal;
    bool glows = false;
    double layer = 0;

    std::vector<Progress> progress{}; ///< For each age from 0 to `life`.
};

} // namespace footlight
