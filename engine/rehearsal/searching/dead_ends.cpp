#include "engine/rehearsal/searching/dead_ends.h"

#include "engine/sim/replay.h"

namespace footlight {
namespace {

constexpr long long leastTicksToGiveUp = 50'000;
constexpr std::size_t mostSituations = 1 << 20;

} // namespace

DeadEndFinder::DeadEndFinder(SearchContext& context, const Search& search, long long ticksToGoal)
    : context_(context), ticksToGiveUp_(std::max(leastTicksToGiveUp, ticksToGoal)), observer_(context.knowledge) {
    // The soonest moment of each story comes first, since a spent key is a story. A pit is only a place.
    std::vector<Archive::Pick> entries = search.archive().entriesOn(Shelf::Stories);
    std::erase_if(entries, [&](const Archive::Pick& entry) { return entry.moment->met == context.goal.milestones(); });
    std::ranges::stable_sort(entries, {}, [](const Archive::Pick& entry) { return entry.moment->tick; });
    std::unordered_set<Digest> stories;
    std::ranges::stable_partition(entries,
                                  [&](const Archive::Pick& entry) { return stories.insert(entry.merit.row).second; });
    for (const Archive::Pick& entry : entries)
        candidates_.push_back(entry.moment);

    Take beginning = takeTo(*search.way());
    beginning.ticks = context.options.start.ticks;
    trust(*endOf(std::move(beginning)), *search.way());
}

Digest DeadEndFinder::situationAt(const Moment& moment) {
    goBackTo(moment, context_.knowledge.survey.game, world_);
    return situationOf(*world_);
}

/// Every situation on a way that leads to the goal is safe.
void DeadEndFinder::trust(const Moment& from, const Moment& to) {
    const Take take = takeTo(to);
    for (safe_.insert(situationAt(from)); world_->tick() < to.tick && world_->status() == World::Status::Playing;) {
        stepWith(*world_, take.input);
        if (world_->tick() % 4 == 0 && safe_.size() < mostSituations)
            safe_.insert(situationOf(*world_));
    }
    context_.budget.spend(to.tick - from.tick);
}

std::optional<DeadEnd> DeadEndFinder::examineNext() {
    const SharedMoment moment = std::move(candidates_[next_++]);
    if (const Digest situation = situationAt(*moment); safe_.contains(situation) || hopeless_.contains(situation))
        return std::nullopt;
    Search search(context_, moment, &safe_);
    const auto isExhausted = [&] {
        return search.ticksSinceNews() > ticksToGiveUp_ && search.ticksSinceDetail() > ticksToGiveUp_ / 50;
    };
    while (!search.way() && !isExhausted() && search.ticks() < 6 * ticksToGiveUp_ && !context_.budget.isSpent())
        search.playRound();
    if (search.way()) {
        trust(*moment, *search.way());
        return std::nullopt;
    }
    DeadEnd found{moment, {}};
    bool isKnown = false;
    for (const Archive::Pick& entry : search.archive().entriesOn(Shelf::Stories)) {
        const Digest situation = situationAt(*entry.moment);
        isKnown |= hopeless_.contains(situation);
        found.situations.insert(situation);
    }
    if (hopeless_.size() < mostSituations)
        hopeless_.insert(found.situations.begin(), found.situations.end());
    // A game that ends there has dealt with it.
    if (isKnown || !isExhausted() || search.hasSeenQuit())
        return std::nullopt;
    return found;
}

} // namespace footlight
