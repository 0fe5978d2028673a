#pragma once

namespace footlight {

/// How a sound is to be heard.
struct PlaySettings {
    double volume = 1;
    double pitch = 1; ///< 2 is an octave up, and twice as fast.
    double pan = 0;   ///< From -1, on the left, to 1.

    /// Each value within its range. One that is no number is the usual one, except that such a volume is silent.
    PlaySettings bounded() const;
};

} // namespace footlight
