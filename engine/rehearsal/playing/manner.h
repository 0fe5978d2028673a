#pragma once

#include "engine/base/maths.h"
#include "engine/project/keys.h"

namespace footlight {

/// A way of playing. Many narrow manners find more than one that mixes everything, and a manner that has got somewhere
/// is handed on to the attempts that go on from there.
struct Manner {
    static Manner invent(Random& random);

    bool likes(Key key) const;

    std::uint64_t taste = 0; ///< Decides which keys it leaves alone.
    int tempo = 0;           ///< The usual ticks from one move to the next.
    bool isPatient = false;  ///< After a click it waits until all is calm.
    bool shunsMenus = false; ///< It leaves alone the keys that only the game's own machine hears, such as pause.
};

} // namespace footlight
