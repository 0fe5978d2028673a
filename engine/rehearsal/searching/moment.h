#pragma once

#include "engine/rehearsal/playing/manner.h"
#include "engine/sim/world.h"

#include <deque>

namespace footlight {

struct Segment;

/// A tick that can be gone back to, known by the input that leads there. Few moments are ever gone back to, so a
/// world is only made for one when it is.
struct Moment {
    std::shared_ptr<const Segment> segment;
    int tick = 0;
    int met = 0;                                  ///< How many of the goal's milestones.
    mutable std::shared_ptr<const World> world{}; ///< Only `WorldCache` sets it.
};

using SharedMoment = std::shared_ptr<const Moment>;

/// The input of one attempt, or of the run that the rehearsal starts from.
struct Segment {
    Segment() = default;
    Segment(const Segment&) = delete;
    Segment& operator=(const Segment&) = delete;
    ~Segment();

    SharedMoment from;           ///< Null for the first segment,
    std::unique_ptr<Take> start; ///< which says how the game begins.
    std::vector<TimedInput> input;
    std::optional<Manner> manner;
};

/// The end of a take, whose expectations are left out.
SharedMoment endOf(Take take, int met = 0);
Take takeTo(const Moment& moment);

/// Tick 0 of a take, observed.
World beginObserved(const SharedGame& game, const Take& take);
/// Plays on from the nearest earlier moment that has a world.
void goBackTo(const Moment& moment, const SharedGame& game, std::optional<World>& world);

/// A copy of the world of a moment, ready for the cache.
struct CachedWorld {
    CachedWorld(SharedMoment of, const World& original);

    SharedMoment moment;
    std::shared_ptr<const World> world;
    std::size_t bytes;
};

/// Gives moments their worlds, and takes the oldest away again. No other thread may read moments meanwhile.
class WorldCache {
public:
    explicit WorldCache(std::size_t bytes) : room_(bytes) {}

    void keep(CachedWorld cached);

private:
    std::size_t room_;
    std::size_t used_ = 0;
    std::deque<std::pair<std::weak_ptr<const Moment>, std::size_t>> kept_;
};

} // namespace footlight
