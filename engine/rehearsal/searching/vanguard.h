#pragma once

#include "engine/rehearsal/searching/search.h"

namespace footlight {

/// Plays a long game as a person does: it keeps whatever it gains, and explores the world afresh from there. The main
/// search keeps every story open, and has too many of them once there is much to pick up.
class Vanguard {
public:
    Vanguard(Search& main, SharedMoment first);
    Vanguard(const Vanguard&) = delete;
    Vanguard& operator=(const Vanguard&) = delete;

    /// Whether the next round should be its own. It has most of them while it gets on, and few once it is stuck.
    bool isDue() const;
    void playRound();

private:
    Search& main_;
    Headway headway_;
    std::optional<Search> search_;
    long long lead_ = 0; ///< The ticks that it has played, each weighed by how little it promised.
};

} // namespace footlight
