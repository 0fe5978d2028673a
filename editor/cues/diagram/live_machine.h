#pragma once

#include "editor/cues/chart/chart.h"
#include "engine/sim/world.h"

#include <set>

namespace footlight {

/// Follows one machine in a running game: which of its states are active, and which cues it has just taken.
class LiveMachine {
public:
    /// Of several players that run the machine, the watched one is followed, or else the first.
    void follow(const World* world, PlayerId watched, const StateChart& chart);

    /// Ids of the chart that was last followed.
    const std::set<ChartItem>& items() const { return items_; }
    /// The name of the player that is followed; empty for a game or a director.
    const std::string& playerName() const { return playerName_; }

private:
    struct Taken {
        JsonPath cue;
        int tick;
    };

    std::set<ChartItem> items_;
    std::vector<Taken> taken_;
    std::optional<Owner> owner_;
    std::string playerName_;
};

} // namespace footlight
