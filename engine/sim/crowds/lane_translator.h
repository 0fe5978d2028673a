#pragma once

#include "engine/cues/code.h"
#include "engine/sim/code/quick_code.h"
#include "engine/sim/crowds/lane_graph.h"

namespace footlight {

/// Something that a turn assigns.
struct LaneCell {
    enum class Place : std::uint8_t { Property, Variable, Passes, Hop, Delay, Result, Local, LocalText };

    Place place{};
    std::uint32_t index = 0;

    friend auto operator<=>(const LaneCell&, const LaneCell&) = default;
};

/// The lanes that have come some way through a turn, and what they have assigned on it.
struct LanePath {
    LaneGraph::Node mask;
    std::map<LaneCell, LaneGraph::Node> cells{};
};

/// The machine whose code is being translated.
struct LaneMachine {
    std::uint32_t index = 0;
    std::vector<StateIndex> atStart{}; ///< The states that were active when the turn began.
    std::vector<StateIndex> active{};
    StateIndex entered = -1; ///< In this turn.
};

/// Turns routines into values for all lanes. A lane that comes to anything else than arithmetic on its own numbers and
/// on what it may read is given up.
class LaneTranslator {
public:
    using Node = LaneGraph::Node;

    LaneTranslator(const Code& code, std::span<const QuickInstruction> quickCode, bool mayCall)
        : code_(code), quickCode_(quickCode), mayCall_(mayCall) {}

    LaneGraph graph;
    LaneMachine machine;

    /// Gives what it returns. It may be no routine, which gives true.
    Node run(LanePath& path, Routine routine, StateIndex state);
    /// Takes the lanes of which something is true out of a path.
    LanePath split(LanePath& path, Node truth);
    void join(LanePath& path, LanePath other);
    void giveUp(LanePath& path);
    void spendPass(LanePath& path);
    Node valueOf(const LanePath& path, LaneCell cell);

private:
    struct Frame {
        FrameSize base{};
        int depth = 0;
        Type result{};
    };

    void walk(LanePath& path, std::uint32_t entry, const Frame& frame);
    Node test(LanePath& path, const Instruction& in, const Frame& frame);
    // These say whether they could.
    bool perform(LanePath& path, std::uint32_t at, const Frame& frame);
    bool callFunction(LanePath& path, const Instruction& in, const Frame& frame);
    bool keepAnimation(LanePath& path, const Instruction& in, const Frame& frame);
    // And these give none if they cannot.
    Node evaluate(LanePath& path, std::uint32_t at, const Frame& frame);
    Node callBuiltin(LanePath& path, std::uint32_t at, const Frame& frame);
    Node propertyOf(LanePath& path, Node player, Property property);
    Node edgeOf(LanePath& path, Node player, Property edge);
    Node textOf(const LanePath& path, Operand operand, const Frame& frame);

    Node number(const LanePath& path, Operand operand, const Frame& frame);
    Node checked(const LanePath& path, const Reading& reading, Node argument = {});
    Node self() { return graph.read({Reading::Source::Self}); }
    /// Whether it is a player, and one of which the source is false.
    Node lacks(Node player, Reading::Source source);

    const Code& code_;
    std::span<const QuickInstruction> quickCode_;
    bool mayCall_;
    StateIndex state_ = 0;
    std::size_t instructionsLeft_ = 2000;
};

} // namespace footlight
