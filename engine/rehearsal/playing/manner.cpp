#include "engine/rehearsal/playing/manner.h"

#include "engine/rehearsal/knowing/digest.h"

namespace footlight {

Manner Manner::invent(Random& random) {
    constexpr std::array tempos{3, 8, 16, 16, 32};
    return {random.next(), tempos[random.below(tempos.size())], random.fraction() < 0.75};
}

bool Manner::likes(Key key) const {
    return digestOf(taste, key) % 100 < 65;
}

} // namespace footlight
