#pragma once

#include <cstdint>

namespace footlight {

enum class Trait : std::uint8_t {
    Busy = 1,      ///< A machine of its has something to do in every turn.
    Unsettled = 2, ///< Its machines have changed, so `Busy`, `dueTurn` and `plan` are out of date.
    Removed = 4,
    Solid = 8,
    Animated = 16,
    Watchful = 32, ///< It has `hit` or `part` cues.
    Captioned = 64,
    Stirred = 128, ///< Only while contacts are sought.
};

/// What lets each phase of a tick pass over a player that it has nothing for, without looking any further.
struct PlayerNote {
    int dueTurn = 0;        ///< Its scene's turn in which the next of its timers or steps is due.
    std::uint16_t plan = 0; ///< See `Plans`.
    std::uint8_t traits = static_cast<std::uint8_t>(Trait::Unsettled);
    std::uint8_t stepTicks = 0; ///< Its animation's step lasts at least so long.

    bool has(Trait trait) const { return (traits & static_cast<unsigned>(trait)) != 0; }
    void set(Trait trait, bool isSet = true) {
        traits = isSet ? traits | static_cast<unsigned>(trait) : traits & ~static_cast<unsigned>(trait);
    }
    bool needsTurn(int turn) const { return has(Trait::Busy) || has(Trait::Unsettled) || dueTurn <= turn; }
};

} // namespace footlight
