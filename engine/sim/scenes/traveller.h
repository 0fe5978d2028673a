#pragma once

#include "engine/sim/space/arrival.h"

namespace footlight {

/// A player between two scenes, with all that it brings.
class Traveller {
public:
    /// Takes it out of the scene that it is in.
    Traveller(Runtime& runtime, const Departure& departure);

    /// The index of the new scene's player whose place it takes, or -1.
    int placeInList() const { return placeInList_; }
    /// Adds it to the new scene as the next in turn order.
    PlayerId arrive(Runtime& runtime, Stage& stage) const;

private:
    void takePosition(WorldState& world, const Stage& stage, Slot slot) const;

    CastingId casting_;
    PropertyRow properties_;
    Cells variables_;
    Extras extras_;
    SceneId from_;
    const Portal* exit_ = nullptr; ///< Null if a cue has since put it somewhere else.
    std::optional<PlaceInDoorway> placeInDoorway_;
    Symbol entrance_;
    int placeInList_ = -1;
};

} // namespace footlight
