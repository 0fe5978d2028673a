#pragma once

#include "engine/sim/world.h"

namespace footlight {

struct LoadedAssets;

/// A world that is put away: its plain state and its report, without its game or its caches. Copies share it.
class Snapshot {
public:
    explicit Snapshot(const World& world);

    int tick() const;
    /// `game` is the world's own, or one that `World::repaint` would take.
    World restore(SharedGame game) const;
    /// It keeps its scenes' pictures and sounds loaded until then. After it, `restore` may have to decode them.
    void releaseAssets() { assets_.reset(); }

private:
    friend class Footprint;

    std::shared_ptr<const WorldState> state_;
    std::shared_ptr<const LoadedAssets> assets_;
};

} // namespace footlight
