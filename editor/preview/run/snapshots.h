#pragma once

#include "engine/sim/snapshot/footprint.h"

namespace footlight {

/// The snapshots of one run. They lie further apart as it grows, to stay within their memory.
class Snapshots {
public:
    explicit Snapshots(const Game& game) : code_(game.code), footprint_(*code_) {}

    /// The last at or before this tick; null if there is none.
    const Snapshot* before(int tick) const;
    /// Its tick, or else 0.
    int tickBefore(int tick) const;
    std::size_t memoryBytes() const { return footprint_.bytes() + all_.capacity() * sizeof(Snapshot); }

    /// Takes in the run's next tick, and keeps it if one is due.
    void offer(const World& world);
    void cutAfter(int tick);
    /// Lets go of pictures and sounds first, and then of every other snapshot.
    void keepWithin(std::size_t bytes);
    /// Lets go of the pictures and sounds that they keep loaded.
    void releaseAssets();

private:
    void recount();

    std::shared_ptr<const Code> code_;
    std::vector<Snapshot> all_; ///< By tick.
    Footprint footprint_;
    int interval_ = 32;
    bool hasRoomForAssets_ = true;
    bool holdsAssets_ = false;
};

} // namespace footlight
