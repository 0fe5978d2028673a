#pragma once

#include "engine/rehearsal/searching/attempt.h"
#include "engine/rehearsal/searching/workers.h"

#include <chrono>

namespace footlight {

/// The time and the ticks that a rehearsal may spend.
class Budget {
public:
    explicit Budget(const RehearsalOptions& options) : options_(options) {}

    void spend(long long ticks) { ticks_ += ticks; }
    long long ticks() const { return ticks_; }
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
    /// Of the ticks if they are limited, so that what depends on it repeats, and else of the time.
    double share() const;
    /// Any thread may ask this.
    bool isCalledOff() const;
    bool isSpent() const { return isCalledOff() || share() >= 1; }

private:
    using Clock = std::chrono::steady_clock;

    const RehearsalOptions& options_;
    Clock::time_point start_ = Clock::now();
    long long ticks_ = 0;
};

/// What the searches of one rehearsal share.
struct SearchContext {
    SearchContext(const SharedGame& game, GoalCheck checkedGoal, const RehearsalOptions& given);

    const RehearsalOptions& options;
    Budget budget;
    Knowledge knowledge;
    HaltingGuards guards;
    GoalCheck goal;
    WorldCache worlds;
    Workers workers;
    std::vector<std::unique_ptr<Attempter>> attempters; ///< By worker.
    Random random;
    std::unordered_set<Digest> sighted;
    std::vector<Sighting> sightings;                    ///< Those that have not been reported yet.
    std::vector<std::set<std::pair<int, int>>> trodden; ///< By scene: rows and columns of squares.
};

/// An archive, and the rounds of attempts that fill it. A round's attempts are chosen before any is made, and their
/// outcomes are taken in order, so the number of threads changes nothing.
class Search {
public:
    /// With `safe`, it only looks for a way to the goal or to one of those situations, and learns no traits.
    Search(SearchContext& context, SharedMoment first, const std::unordered_set<Digest>* safe = nullptr);

    /// For a vanguard: it looks for gains beyond `headway`, and tells `main` of all that it finds.
    Search(Search& main, const Headway& headway);

    /// Plays each from the first moment.
    void follow(std::span<const Take> scripts);
    void playRound();

    /// The end of the shortest that has been found; null if there is none.
    const SharedMoment& way() const { return way_; }
    bool hasSeenQuit() const { return hasSeenQuit_; }
    long long ticks() const { return ticks_; }
    /// Played since anything but a detail was new.
    long long ticksSinceNews() const { return ticks_ - ticksAtNews_; }
    long long ticksSinceDetail() const { return ticks_ - ticksAtDetail_; }
    const Archive& archive() const { return archive_; }
    /// A vanguard's: the most that one attempt has gained.
    const Headway& bestGain() const { return bestGain_; }

private:
    void play(std::span<const Errand> errands, std::span<const Merit> reasons);
    /// Says whether there was news.
    bool take(Outcome& outcome);
    void learn(const Outcome& outcome);
    SharedMoment beginAfresh();

    SearchContext& context_;
    SharedMoment first_;
    const std::unordered_set<Digest>* safe_;
    Search* main_ = nullptr;
    const Headway* headway_ = nullptr;
    Headway bestGain_;
    Archive archive_;
    SharedMoment way_;
    bool hasSeenQuit_ = false;
    long long ticks_ = 0;
    long long ticksAtNews_ = 0;
    long long ticksAtDetail_ = 0;
};

} // namespace footlight
