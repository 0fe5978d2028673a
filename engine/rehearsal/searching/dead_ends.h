#pragma once

#include "engine/rehearsal/searching/search.h"

namespace footlight {

struct DeadEnd {
    SharedMoment moment;
    std::unordered_set<Digest> situations; ///< All that can be reached from there.
};

/// Goes through the moments of a search that has found its goal, and searches on from each until it comes to a
/// situation from which a way is known. One from which it runs out of new things to try is a dead end.
class DeadEndFinder {
public:
    DeadEndFinder(SearchContext& context, const Search& search, long long ticksToGoal);

    bool isDone() const { return next_ == candidates_.size(); }
    /// Settles one more moment. A dead end that leads into one that was found before is not given again.
    std::optional<DeadEnd> examineNext();

private:
    Digest situationOf(const World& world) { return observer_.look(world.state()).situation(); }
    Digest situationAt(const Moment& moment);
    void trust(const Moment& from, const Moment& to);

    SearchContext& context_;
    long long ticksToGiveUp_;
    Observer observer_;
    std::optional<World> world_;
    std::vector<SharedMoment> candidates_;
    std::size_t next_ = 0;
    std::unordered_set<Digest> safe_;
    std::unordered_set<Digest> hopeless_;
};

} // namespace footlight
