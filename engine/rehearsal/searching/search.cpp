#include "engine/rehearsal/searching/search.h"

namespace footlight {
namespace {

constexpr std::size_t attemptsInRound = 16;

std::span<const std::string> conditionsOf(const Goal& goal) {
    if (const auto* conditions = std::get_if<ConditionsGoal>(&goal))
        return conditions->conditions;
    return {};
}

} // namespace

double Budget::share() const {
    if (options_.ticks > 0)
        return static_cast<double>(ticks_) / static_cast<double>(options_.ticks);
    return options_.seconds > 0 ? seconds() / options_.seconds : 0;
}

bool Budget::isCalledOff() const {
    return options_.stop.stop_requested() || (options_.seconds > 0 && seconds() >= options_.seconds);
}

SearchContext::SearchContext(const SharedGame& game, GoalCheck checkedGoal, const RehearsalOptions& given)
    : options(given), budget(given), knowledge(game, conditionsOf(given.goal)), guards(*game->code),
      goal(std::move(checkedGoal)), worlds(given.memory / 2), workers(given.cores), random(given.seed),
      trodden(game->scenes.size()) {
    while (attempters.size() < workers.count())
        attempters.push_back(std::make_unique<Attempter>(knowledge, guards));
}

Search::Search(SearchContext& context, SharedMoment first, const std::unordered_set<Digest>* safe)
    : context_(context), first_(std::move(first)), safe_(safe) {
    archive_.add({Shelf::Firsts}, first_);
}

Search::Search(Search& main, const Headway& headway) : Search(main.context_, headway.moment) {
    main_ = &main;
    headway_ = &headway;
}

void Search::follow(std::span<const Take> scripts) {
    for (std::size_t first = 0; first < scripts.size() && !way_ && !context_.budget.isSpent();
         first += attemptsInRound) {
        std::vector<Errand> errands;
        for (const Take& script : scripts.subspan(first, std::min(attemptsInRound, scripts.size() - first)))
            errands.push_back({.from = first_, .seed = context_.random.next(), .script = &script});
        play(errands, {});
    }
}

/// The same start with other random numbers, as each of the game's real runs has.
SharedMoment Search::beginAfresh() {
    Take take = takeTo(*first_);
    take.seed = 2 + context_.random.below(1'000'000);
    return endOf(std::move(take));
}

void Search::playRound() {
    std::vector<Errand> errands;
    std::vector<Merit> reasons;
    while (errands.size() < attemptsInRound) {
        Archive::Pick pick = archive_.pick(context_.random);
        errands.push_back({std::move(pick.moment), context_.random.next(), pick.merit.shelf == Shelf::Details});
        reasons.push_back(pick.merit);
    }
    // A way that is known stays good only while the seed stays, so other seeds come once no way is wanted.
    const bool wantsWay = context_.goal.milestones() > 0 && !way_;
    if (context_.knowledge.survey.usesChance && first_->tick == 0 && !wantsWay && context_.random.below(4) == 0)
        errands.back().from = beginAfresh();
    play(errands, reasons);
}

void Search::play(std::span<const Errand> errands, std::span<const Merit> reasons) {
    // Half of the memory is for cached worlds. The rest is for those of a round, and for up to two archives.
    const std::size_t share = context_.options.memory / 6;
    const Brief brief{context_.knowledge,
                      context_.guards,
                      context_.goal,
                      archive_,
                      context_.sighted,
                      safe_,
                      share / errands.size(),
                      [&] { return context_.budget.isCalledOff(); },
                      headway_};
    std::vector<Outcome> outcomes(errands.size());
    context_.workers.run(errands.size(), [&](std::size_t job, std::size_t worker) {
        outcomes[job] = context_.attempters[worker]->attempt(brief, errands[job]);
    });
    for (std::size_t job = 0; job < outcomes.size(); ++job) {
        const bool wasFruitful = take(outcomes[job]);
        if (job < reasons.size())
            archive_.report(reasons[job], outcomes[job].ticks, wasFruitful);
    }
    archive_.keepWithin(share);
}

bool Search::take(Outcome& outcome) {
    ticks_ += outcome.ticks;
    context_.budget.spend(outcome.ticks);
    hasSeenQuit_ |= outcome.hasQuit;
    learn(outcome);
    for (CachedWorld& world : outcome.worlds)
        context_.worlds.keep(std::move(world));
    for (Sighting& sighting : outcome.sightings) {
        if (sighting.kind != Finding::Kind::Way) {
            if (context_.sighted.insert(sighting.identity).second)
                context_.sightings.push_back(std::move(sighting));
        } else if (SharedMoment& way = main_ ? main_->way_ : way_; !way || sighting.moment->tick < way->tick) {
            way = sighting.moment;
        }
    }
    if (outcome.headway.gains.size() > bestGain_.gains.size())
        bestGain_ = std::move(outcome.headway);
    bool isNewToAll = false;
    for (const auto& [moment, merits] : outcome.kept) {
        for (const Merit& merit : merits) {
            if (main_ && main_->archive_.add(merit, moment) == Archive::Interest::New)
                main_->ticksAtNews_ = main_->ticks_;
            if (archive_.add(merit, moment) != Archive::Interest::New)
                continue;
            (merit.shelf == Shelf::Details ? ticksAtDetail_ : ticksAtNews_) = ticks_;
            isNewToAll |= merit.shelf <= Shelf::Places && !merit.isInTheAir;
        }
    }
    return isNewToAll;
}

void Search::learn(const Outcome& outcome) {
    Knowledge& knowledge = context_.knowledge;
    for (const Happening& happening : outcome.happenings)
        knowledge.happened.insert({happening.what, happening.withOwner});
    knowledge.steered.insert(outcome.steered.begin(), outcome.steered.end());
    // Situations can be compared only while the traits stay as they are.
    for (const TraitTally& tally : outcome.tallies) {
        if (!safe_)
            knowledge.traits.learn(tally);
    }
    for (const auto& [scene, squares] : outcome.treads) {
        const Size size = knowledge.survey.game->scenes[scene.index()].size;
        const Rect within =
            squares.intersected({0, 0, (size.width - 1) / troddenSquare + 1, (size.height - 1) / troddenSquare + 1});
        for (int y = within.y; y < within.bottom(); ++y) {
            for (int x = within.x; x < within.right(); ++x)
                context_.trodden[scene.index()].emplace(y, x);
        }
    }
}

} // namespace footlight
