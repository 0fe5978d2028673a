#pragma once

#include "engine/sim/space/place_grid.h"

namespace footlight {

/// Where a crowd's players are, for code that asks who is near. It files a crowd once that has been searched a few
/// times in one phase of a tick, and after that only those players anew that may have changed.
class PlaceIndex {
public:
    struct Crowd {
        Symbol label; ///< None for the solid players.
        int stage = 0;
        bool byBoxes = false; ///< Otherwise only origins matter.

        friend bool operator==(const Crowd&, const Crowd&) = default;
    };

    /// While it is open, every change to a player's place or box must be noted, unless that player's own code makes it.
    void open() { isOpen_ = true; }
    void close();
    void noteChange(Slot slot) {
        if (hasGrids_) [[unlikely]]
            addChange(slot);
    }
    bool needsChanges() const { return hasGrids_; }
    /// For a change to any number of players.
    void forget();

    /// Null if it is quicker to look at each. It may hold players that have been removed.
    const PlaceGrid* gridOf(Runtime& runtime, const Crowd& crowd, std::size_t count);

private:
    struct Filing {
        Crowd crowd;
        int searches = 0;
        bool isFiled = false;
        PlaceGrid grid{};
    };

    void addChange(Slot slot);
    static void refile(const WorldState& world, Filing& filing, Slot slot);
    void fileAll(Runtime& runtime, Filing& filing);

    std::vector<Filing> filings_; ///< Those from `inUse_` on only keep their memory.
    std::size_t inUse_ = 0;
    std::vector<Slot> changed_;
    std::vector<Slot> members_;
    bool isOpen_ = false;
    bool hasGrids_ = false;
};

/// For code that has no runtime at hand.
void notePlaceChange(WorldState& world, Slot slot);

} // namespace footlight
