#pragma once

#include "engine/rehearsal/knowing/digest.h"

namespace footlight {

/// What can be told of a game before it is played.
struct Survey {
    struct OfKind {
        std::vector<const Variable*> tested; ///< The variables that decide something.
        bool hearsInput = false;
        bool isAskedAbout = false; ///< A condition names its role or a tag, or it can be talked to.
        bool removesItselfWhenHit = false;
    };

    /// `conditions` count as the game's own.
    Survey(SharedGame surveyed, std::span<const std::string> conditions);

    const OfKind& operator[](KindId kind) const { return kinds[kind.index()]; }
    bool isTested(Symbol name) const { return testedSymbols.contains(name); }
    /// Whether meeting it may take it out of its scene.
    bool isPickUp(const Casting& player) const;
    Digest digestOfCue(const Chart& chart, const Cue& cue) const {
        return digestOf(chartFiles[chart.id.index()], cue.json->span.begin);
    }

    SharedGame game;
    const Code& code;
    std::vector<OfKind> kinds;
    std::vector<Digest> chartFiles;
    std::set<Symbol> testedSymbols;
    std::set<Symbol> removedWhenHit; ///< What a `hit` cue names that removes the `other`.
    std::vector<Button> polled;      ///< Those of which code asks whether they are held.
    std::vector<std::string> words;  ///< Worth typing.
    bool readsPointer = false;
    bool pollsPointerButton = false;
    bool usesChance = false;
};

} // namespace footlight
