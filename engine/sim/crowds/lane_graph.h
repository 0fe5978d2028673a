#pragma once

#include "engine/sim/crowds/lane_program.h"

namespace footlight {

/// The values of a turn, each made once from earlier ones. Those that turn out not to be needed cost nothing.
class LaneGraph {
public:
    using Node = Id<struct LaneNode>;
    /// Where a finished program is to say which column holds a value.
    struct Wanted {
        Node node;
        Column* column = nullptr;
    };

    LaneGraph();

    Node no() const { return {0}; }
    Node yes() const { return {1}; }
    Node constant(double value);
    Node read(const Reading& reading, Node argument = {});
    /// Of numbers that are finite wherever they matter.
    Node apply(LaneOp op, Node a, Node b = {}, Node c = {});
    /// As the lanes of `mask` work it out, for which a result that is not finite is a fault.
    Node calculate(Node mask, LaneOp op, Node a, Node b = {}, Node c = {});
    Node select(Node truth, Node ifTrue, Node ifFalse);

    Node truthOf(Node value);
    Node both(Node a, Node b);
    /// They must not be true of the same lane.
    Node either(Node a, Node b);
    /// `part` must be true only where `whole` is.
    Node without(Node whole, Node part);

    void requireFinite(Node mask, Node value) { unchecked_.emplace_back(mask, value); }
    /// Leaves these lanes to the interpreter.
    void giveUp(Node mask);
    /// What `LaneProgram::doubt` is. None if nothing can go wrong.
    Node doubt();

    std::size_t size() const { return entries_.size(); }
    /// Gives the program its reads and steps.
    void layOut(LaneProgram& program, std::span<const Wanted> wanted) const;

private:
    struct Entry {
        std::optional<Reading> reading{};
        LaneOp op{};
        std::array<Node, 3> inputs{};
        bool isTruth = false;
        bool isShared = false;
    };

    Node add(const Entry& entry);
    Node logic(LaneOp op, Node a, Node b);
    /// `x` if the node is `whole - x`, of truths.
    Node takenFrom(Node whole, Node node) const;

    std::vector<Entry> entries_;
    std::vector<std::pair<Node, Node>> unchecked_;
    Node givenUp_ = no();
};

} // namespace footlight
