#pragma once

#include "engine/sim/state.h"

#include <bit>

namespace footlight {

/// Lists the players of a scene that have a trait, so that a phase costs nothing for the others.
class Troupes {
public:
    /// In turn order. It lasts until they are next asked for.
    std::span<const Slot> of(const WorldState& world, const Stage& stage, Trait trait) {
        Troupe& troupe = troupes_[placeOf(stage, trait)];
        if (troupe.recastings != world.recastings || troupe.stage != stage.id || !world.quickCode) [[unlikely]]
            list(world, stage, trait, troupe);
        return {troupe.room.data(), troupe.size};
    }
    void forget();

private:
    struct Troupe {
        int stage = 0;
        std::uint64_t recastings = 0;
        std::vector<Slot> room;
        std::size_t size = 0;
    };
    static constexpr std::size_t stagesKept = 4;
    static constexpr std::size_t traitCount = 8;

    static std::size_t placeOf(const Stage& stage, Trait trait) {
        return static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(trait))) * stagesKept +
               static_cast<std::size_t>(stage.id) % stagesKept;
    }
    static void list(const WorldState& world, const Stage& stage, Trait trait, Troupe& troupe);

    std::array<Troupe, traitCount * stagesKept> troupes_;
};

} // namespace footlight
