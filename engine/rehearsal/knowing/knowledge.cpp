#include "engine/rehearsal/knowing/knowledge.h"

namespace footlight {

void Knowledge::findSteered(const WorldState& world, std::vector<Slot>& found) const {
    constexpr std::size_t most = 4;
    found.clear();
    for (const Stage& stage : stagesInPlay(world)) {
        for (const Slot slot : stage.turnOrder) {
            if (found.size() < most && steered.contains(world.cast.identities[slot].casting))
                found.push_back(slot);
        }
    }
}

} // namespace footlight
