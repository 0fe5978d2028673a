#pragma once

#include "engine/sim/space/arrival.h"

namespace footlight {

/// A player between two scenes, with all that it brings.
class Traveller {
public:
    /// Takes it out of the scene that it is in, with all that are attached to it.
    Traveller(Runtime& runtime, const Departure& departure);

    /// The index of the new scene's player whose place it takes, or -1.
    int placeInList() const { return placeInList_; }
    /// Adds it to the new scene as the next in turn order.
    PlayerId arrive(Runtime& runtime, Stage& stage) const;

private:
    /// What lasts of a player.
    struct Member {
        PlayerId id; ///< In the scene that it has left.
        CastingId casting;
        PropertyRow properties;
        Cells variables;
        Extras extras{};
        Attachment attachment{};
    };

    void pack(const WorldState& world, Slot slot);
    static Slot unpack(Runtime& runtime, Stage& stage, const Member& member);
    /// Makes the members name each other by their new ids.
    void reunite(WorldState& world, Stage& stage, const std::map<PlayerId, PlayerId>& newIds) const;
    void takePosition(WorldState& world, const Stage& stage, Slot slot) const;

    std::vector<Member> members_; ///< The traveller, and then those that are attached to it.
    SceneId from_;
    const Portal* exit_ = nullptr; ///< Null if a cue has since put it somewhere else.
    std::optional<PlaceInDoorway> placeInDoorway_;
    Symbol entrance_;
    int placeInList_ = -1;
};

/// Once a scene has all of its players: what a traveller has carried from another scene takes the place of its
/// namesake.
void placeCarried(Runtime& runtime, Stage& stage, Slot traveller);

} // namespace footlight
