#pragma once

#include "engine/sim/crowds/lane_kernels.h"
#include "engine/sim/machines/machine.h"

/// A whole turn of players that are alike, as steps that each serve all of them. A player is a lane, and each value is
/// a column with a number for every lane. There are no jumps: both sides of a test are worked out, and one is selected.
namespace footlight {

/// Something that a turn needs from the world.
struct Reading {
    enum class Source : std::uint8_t {
        // The same for every lane.
        Constant,
        GameVariable,
        Instruction, ///< What the one with this index gives.
        // Of the lane's own player.
        OwnProperty,
        OwnVariable,
        OwnEdge, ///< Of its shape.
        Self,
        StateTicks, ///< The index is among the machine's active states.
        TimerIsDue,
        Plays, ///< Whether it plays the animation that the argument names, by a constant's index.
        // Of the player in the argument. Not finite if it has no such thing.
        Exists,
        IsHeld,
        Property,
        Variable, ///< The index is a symbol.
        Edge,
    };

    Source source = Source::Constant;
    std::uint32_t index = 0;
    std::uint32_t machine = 0;
    Type::Base type{};
    double constant = 0;

    bool hasArgument() const { return source >= Source::Plays; }
    /// Whether that other player's own turn may change it.
    bool followsTurns() const { return source >= Source::Property; }
};

struct LaneRead {
    Reading reading;
    Column into = 0;
    Column argument = 0;
    bool isShared = false;       ///< One answer serves every lane.
    std::size_t stepsBefore = 0; ///< They work out its argument.
};

struct LaneStore {
    Bank bank{};
    std::uint32_t index = 0;
    Column from = 0;
};

/// A change from a state that has none inside it to another beside it.
struct Hop {
    StateIndex target = 0;
    int stoppedTimer = -1;
    int startedTimer = -1;
    Duties duties{};
    std::uint16_t plan = 0; ///< Of the turns that follow.
};

struct LaneProgram {
    std::vector<LaneRead> constants;
    std::vector<LaneRead> reads;
    std::vector<LaneStep> steps;
    std::vector<LaneStore> stores;
    std::vector<Hop> hops;
    std::size_t columnCount = 0;
    bool readsShapes = false;

    /// Where it is not 0, the lane has met a fault, or something that only the interpreter can do.
    std::optional<Column> doubt;
    std::optional<Column> passes;
    std::optional<Column> hop; ///< Into `hops`, from 1.
    std::optional<Column> delay;
};

} // namespace footlight
