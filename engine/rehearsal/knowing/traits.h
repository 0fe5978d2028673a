#pragma once

#include "engine/rehearsal/knowing/survey.h"

namespace footlight {

/// One thing that can differ between two moments, for all players of a kind together: a variable, the active state
/// among some siblings, who is there, where they are, or their tiles.
using TraitIndex = std::uint32_t;

/// How a trait behaved in one attempt.
struct TraitTally {
    TraitIndex trait = 0;
    int looks = 0;
    int changes = 0;
    int idleLooks = 0; ///< With no input for a while.
    int idleChanges = 0;
    Digest value = 0; ///< The last.
};

/// Numbers a game's traits, and learns from play which of them tell its story.
class Traits {
public:
    enum class Temper : std::uint8_t {
        Lasting,  ///< It seldom changes, as a key in the bag.
        Driven,   ///< It changes often, but only with input, as a puzzle's board.
        Restless, ///< It changes by itself, as a clock.
    };

    explicit Traits(const Survey& survey);

    std::size_t count() const { return tempers_.size(); }
    TraitIndex ofPresence(KindId kind) const { return firstOfKind_[kind.index()]; }
    TraitIndex ofPositions(KindId kind) const { return ofPresence(kind) + 1; }
    TraitIndex ofTiles(KindId kind) const { return ofPresence(kind) + 2; }
    /// The others follow it, in the order of `Survey::OfKind::tested`.
    TraitIndex ofFirstVariable(KindId kind) const { return ofPresence(kind) + 3; }
    TraitIndex ofChildren(ChartId chart, StateIndex parent) const { return firstOfChart_[chart.index()] + parent; }

    Temper temperOf(TraitIndex trait) const { return tempers_[trait]; }
    /// A trait never goes back to a calmer temper, so that what was told apart by it soon stops changing.
    void learn(const TraitTally& tally);

private:
    struct Record {
        long long looks = 0;
        long long changes = 0;
        long long idleLooks = 0;
        long long idleChanges = 0;
        std::vector<Digest> values;
    };

    std::vector<TraitIndex> firstOfKind_;
    std::vector<TraitIndex> firstOfChart_;
    std::vector<Temper> tempers_;
    std::vector<Record> records_;
};

} // namespace footlight
