#include "engine/sim/snapshot/snapshot.h"

#include "engine/sim/tick.h"

namespace footlight {

Snapshot::Snapshot(const World& world) : assets_(world.state().assets) {
    const WorldState& live = world.state();
    const auto kept = std::make_shared<WorldState>();
    static_cast<PlainState&>(*kept) = live;
    // The report's names and places lie in the code.
    kept->code = live.code;
    kept->quickCode = live.quickCode;
    kept->observed = live.observed;
    kept->report = live.report;
    kept->fault = live.fault;
    state_ = kept;
}

int Snapshot::tick() const {
    return state_->tick;
}

World Snapshot::restore(SharedGame game) const {
    World world(std::make_unique<WorldState>(*state_));
    attachGame(world.state(), std::move(game));
    return world;
}

} // namespace footlight
