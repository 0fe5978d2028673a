#pragma once

#include "engine/rehearsal/knowing/knowledge.h"
#include "engine/rehearsal/rehearsal.h"

/// Which scenes, states, cues, lines and pick-ups have been reached.
namespace footlight {

/// Something that was reached.
struct Happening {
    Digest what = 0;
    Digest withOwner = 0;
};

/// Follows one run, which must be observed.
class HappeningsFinder {
public:
    /// Call it after each tick. Adds the states, cues and lines of that tick.
    void addOfTick(const WorldState& world, std::vector<Happening>& found);
    /// Adds what can be seen for longer: the scenes, and the pick-ups that are gone.
    static void addLasting(const WorldState& world, std::vector<Happening>& found);

private:
    int lastDialogue_ = 0;
};

std::vector<NotReached> listNotReached(const Knowledge& knowledge);

} // namespace footlight
