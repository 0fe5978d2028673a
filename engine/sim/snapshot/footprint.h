#pragma once

#include "engine/sim/snapshot/snapshot.h"

#include <unordered_set>

namespace footlight {

/// The memory that snapshots take together. What they share counts once, and what their game's code holds does not
/// count.
class Footprint {
public:
    explicit Footprint(const Code& code);

    /// What is shared is known by its address, so the snapshot must stay as it is for as long as more are added.
    void add(const Snapshot& snapshot);
    /// With what it takes to keep count.
    std::size_t bytes() const;

private:
    class Counter;

    std::size_t bytes_ = 0;
    std::unordered_set<const void*> counted_;
};

} // namespace footlight
