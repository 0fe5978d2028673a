#pragma once

#include "engine/draw/compositor.h"
#include "engine/sim/state.h"

namespace footlight {

/// Puts a scene's bursts and streams among its players. Keep it from frame to frame, and it allocates nothing.
class ParticleOrder {
public:
    /// With `fixedCorner` there is neither camera nor parallax.
    void begin(const WorldState& world, const Stage& stage, std::optional<Point> fixedCorner);

    /// How many of the scene's players lie behind the next particles. Nothing if only those that glow are left.
    std::optional<std::size_t> playersBehindNext() const;
    void drawNext(Compositor& compositor);
    void drawRest(Compositor& compositor);

private:
    static constexpr std::size_t overDarkness = SIZE_MAX;

    struct Entry {
        std::size_t playersBehind;
        std::size_t index; ///< Among the streams, and then the bursts.

        friend auto operator<=>(Entry, Entry) = default;
    };

    const WorldState* world_ = nullptr;
    const Stage* stage_ = nullptr;
    std::optional<Point> fixedCorner_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> ranks_; ///< In the drawing order, by slot.
    std::size_t next_ = 0;
    long long budget_ = 0;
};

} // namespace footlight
