#pragma once

#include "engine/rehearsal/knowing/knowledge.h"

namespace footlight {

/// A moment of a game, at several grains. Moments that agree at one count as the same there.
struct Glimpse {
    Digest place = 0;        ///< The scenes, and roughly where the steered players are, and any moving solid near them.
    Digest story = 0;        ///< The scenes, the dialogue, and the lasting traits that something asks about.
    Digest detail = 0;       ///< The place, and every trait that is not restless.
    bool isInTheAir = false; ///< A steered player falls, and may be past saving.
    bool isCalm = false;     ///< No steered player has moved since the last look, and the story is the same.

    Digest situation() const { return digestOf(place, story); }
};

/// Looks at the moments of one run, and keeps a tally of how the traits change from each to the next.
class Observer {
public:
    explicit Observer(const Knowledge& knowledge);

    /// `isIdle` says that there has been no input for a while.
    Glimpse look(const WorldState& world, bool isIdle = false);
    /// Of the last look.
    std::span<const Slot> steered() const { return steered_; }
    /// The values that variables have come to with the last look, coarsely where they are many.
    std::span<const Digest> newValues() const { return newValues_; }
    /// What the last look shows to have been achieved: the scene, how many players stay removed, and the values of the
    /// game's own variables.
    std::span<const Digest> gains() const { return gains_; }
    /// Ends the run.
    std::vector<TraitTally> takeTallies();

private:
    struct Reading {
        TraitTally tally;
        Digest sum = 0;
        int lastLook = -1;
        bool follows = false; ///< It was in the look before the last too.
        bool hasChanged = false;
        bool isInStory = false;
    };
    struct VariableValue {
        TraitIndex trait;
        Digest value;
    };

    void add(TraitIndex trait, Digest value, bool isInStory);
    void readGains(const Mind& mind, const Variable& variable, TraitIndex trait, Digest coarse);
    void readMind(const WorldState& world, const Mind& mind, const Kind& kind, Digest owner, bool isInStory);
    bool readPlayer(const WorldState& world, Slot slot);
    void readPlace(const WorldState& world, Glimpse& look);

    const Knowledge& knowledge_;
    std::vector<Reading> readings_; ///< By trait.
    std::vector<TraitIndex> inRun_;
    std::vector<TraitIndex> inLook_;
    int looks_ = 0;
    std::vector<Slot> steered_;
    std::vector<VariableValue> values_;
    std::vector<Digest> newValues_;
    std::vector<Digest> gains_;
    std::vector<Slot> movingSolids_;
    Digest lastPose_ = 0;
};

} // namespace footlight
