#pragma once

#include "engine/project/take.h"
#include "engine/rehearsal/goal.h"

#include <functional>
#include <stop_token>

namespace footlight {

struct Finding {
    enum class Kind : std::uint8_t { Way, Fault, Lost, Stuck, DeadEnd };

    Kind kind = Kind::Way;
    Diagnostic what{};
    /// It ends in the telling tick. That of a way passes as a test, and that of a fault or a mishap fails.
    Take take{};
};

struct NotReached {
    enum class Kind : std::uint8_t { Scene, State, Cue, Line, PickUp };

    Kind kind = Kind::Scene;
    Diagnostic what{};
};

/// The side of the squares that `RehearsalReport::trodden` counts in, in pixels.
inline constexpr int troddenSquare = 8;

struct RehearsalReport {
    std::vector<Finding> findings; ///< In the order in which they were found.
    /// Only the outermost: nothing is listed that lies within a scene or a state that is listed.
    std::vector<NotReached> notReached;
    /// By scene: the squares that the box of a steered player has been in.
    std::vector<std::vector<Point>> trodden;
    long long ticks = 0;         ///< Played in the search.
    bool hasReachedGoal = false; ///< It is told before the way is shortened, and so before that is a finding.
    long long ticksToGoal = 0;
    double secondsToGoal = 0;
    double share = 0; ///< Of the budget, that has been spent.

    /// The first of its kind; null if there is none.
    const Finding* find(Finding::Kind kind) const;
};

struct RehearsalOptions {
    Goal goal{};
    /// Having found a way, it goes on to look for faults and dead ends.
    bool isThorough = false;
    bool shortens = true;
    /// The search begins at the end of this run, which every finding then begins with.
    Take start{};
    /// Their input is tried first.
    std::vector<Take> knownWays{};

    std::uint64_t seed = 1;
    // It ends when either is spent; 0 is no limit. Where ticks end it, the result is the same with any number of cores.
    double seconds = 30;
    long long ticks = 0;
    int cores = 0;                               ///< 0 is all.
    std::size_t memory = std::size_t{256} << 20; ///< For the moments that it goes back to.

    std::stop_token stop{};
    /// Called on the calling thread, a few times a second and for each finding.
    std::function<void(const RehearsalReport&)> progress{};
};

/// Plays a game by itself, going back again and again to the moments that it has tried least.
/// The game must be playable. It fails only if no scene can read the goal.
Result<RehearsalReport> rehearse(const SharedGame& game, const RehearsalOptions& options);

/// The game's takes, without any input that someone at the keys could not give.
std::vector<Take> knownWaysOf(const Game& game);

/// What it takes to find new input for a take that no longer passes: the same start, and its expectations in order.
RehearsalOptions toMend(const Take& take);

} // namespace footlight
