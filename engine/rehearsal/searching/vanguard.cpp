#include "engine/rehearsal/searching/vanguard.h"

namespace footlight {
namespace {

/// The main search is enough for a short game, and meanwhile learns which traits matter.
constexpr long long headStart = 200'000;
/// After a gain it looks round that scene for so long, before it goes back to the others.
constexpr long long ticksToLookRound = 300'000;
constexpr long long ticksToBeStuck = 1'500'000;
/// For each tick of the main search it plays this many, or once it is stuck one for this many.
constexpr long long favour = 6;

} // namespace

Vanguard::Vanguard(Search& main, SharedMoment first) : main_(main), headway_{std::move(first)} {
    search_.emplace(main_, headway_);
}

bool Vanguard::isDue() const {
    return headStart + lead_ < main_.ticks();
}

void Vanguard::playRound() {
    const long long before = search_->ticks();
    search_->playRound();
    const long long played = search_->ticks() - before;
    const bool isStuck = search_->ticks() > ticksToBeStuck;
    lead_ += isStuck ? played * favour : played / favour + 1;
    if (search_->ticks() > ticksToLookRound)
        headway_.scene = {};

    if (const Headway& gain = search_->bestGain(); gain.moment) {
        headway_.moment = gain.moment;
        headway_.removed = gain.removed;
        headway_.scene = gain.scene;
        headway_.gains.insert(gain.gains.begin(), gain.gains.end());
        search_.emplace(main_, headway_);
    }
}

} // namespace footlight
