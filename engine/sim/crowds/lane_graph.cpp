#include "engine/sim/crowds/lane_graph.h"

#include "engine/sim/code/arithmetic.h"

#include <bit>

namespace footlight {
namespace {

using Node = LaneGraph::Node;

bool isSame(const Reading& a, const Reading& b) {
    return a.source == b.source && a.index == b.index && a.machine == b.machine && a.type == b.type &&
           arithmetic::isSame(a.constant, b.constant);
}

/// How many of its first inputs make its result not finite if they are, so that one check serves for all.
std::size_t spreadingInputsOf(LaneOp op) {
    using enum LaneOp;
    if (op == Add || op == Subtract || op == Multiply || op == Modulo || op == Atan2)
        return 2;
    return op == Divide || op == Abs || op == Floor || op == Ceil || op == Round || op == Sqrt || op == Sin ||
           op == Remainder;
}

bool isPowerOfTwo(double value) {
    return value >= 1 && value <= 0x1p30 && value == std::floor(value) &&
           std::has_single_bit(static_cast<unsigned>(value));
}

bool mayLeaveNumbers(LaneOp op) {
    return op <= LaneOp::Modulo || op == LaneOp::Sqrt || op == LaneOp::Lerp || op == LaneOp::Sin ||
           op == LaneOp::Remainder;
}

} // namespace

LaneGraph::LaneGraph() {
    constant(0);
    constant(1);
    entries_[0].isTruth = entries_[1].isTruth = true;
}

Node LaneGraph::add(const Entry& entry) {
    const auto known = std::ranges::find_if(entries_, [&](const Entry& other) {
        return other.inputs == entry.inputs && other.reading.has_value() == entry.reading.has_value() &&
               (entry.reading ? isSame(*entry.reading, *other.reading) : other.op == entry.op);
    });
    const Node node = Node::at(known - entries_.begin());
    if (known == entries_.end())
        entries_.push_back(entry);
    return node;
}

Node LaneGraph::constant(double value) {
    return read({.constant = value});
}

Node LaneGraph::read(const Reading& reading, Node argument) {
    const bool isShared = reading.source <= Reading::Source::Instruction ||
                          (reading.source >= Reading::Source::Exists && entries_[argument.index()].isShared);
    return add({.reading = reading, .inputs = {argument}, .isShared = isShared});
}

Node LaneGraph::apply(LaneOp op, Node a, Node b, Node c) {
    return add({.op = op, .inputs = {a, b ? b : a, c ? c : a}, .isTruth = op >= LaneOp::Less && op <= LaneOp::Equal});
}

Node LaneGraph::calculate(Node mask, LaneOp op, Node a, Node b, Node c) {
    std::size_t covered = 0;
    const std::array inputs{a, b};
    for (const Node input : std::span(inputs).first(spreadingInputsOf(op)))
        covered += std::erase(unchecked_, std::pair(mask, input));
    // Dividing by a power of two gives the very same as multiplying, which is far quicker.
    const std::optional<Reading> divisor = op == LaneOp::Divide ? entries_[b.index()].reading : std::nullopt;
    const bool halves = divisor && divisor->source == Reading::Source::Constant && isPowerOfTwo(divisor->constant);
    const Node result = halves ? apply(LaneOp::Multiply, a, constant(1 / divisor->constant)) : apply(op, a, b, c);
    if (covered > 0 || mayLeaveNumbers(op))
        requireFinite(mask, result);
    return result;
}

Node LaneGraph::select(Node truth, Node ifTrue, Node ifFalse) {
    if (ifTrue == ifFalse || truth == yes())
        return ifTrue;
    if (ifTrue == yes() && ifFalse == no())
        return truth;
    if (ifTrue == no() && ifFalse == yes())
        return without(yes(), truth);
    if (const Node opposite = takenFrom(yes(), truth))
        return select(opposite, ifFalse, ifTrue); // NOLINT(readability-suspicious-call-argument)
    return apply(LaneOp::Select, truth, ifTrue, ifFalse);
}

Node LaneGraph::logic(LaneOp op, Node a, Node b) {
    const Node node = apply(op, a, b);
    entries_[node.index()].isTruth = true;
    return node;
}

Node LaneGraph::takenFrom(Node whole, Node node) const {
    const Entry& entry = entries_[node.index()];
    const bool isRest = entry.isTruth && !entry.reading && entry.op == LaneOp::Subtract && entry.inputs[0] == whole;
    return isRest ? entry.inputs[1] : Node();
}

Node LaneGraph::truthOf(Node value) {
    return entries_[value.index()].isTruth ? value : without(yes(), apply(LaneOp::Equal, value, no()));
}

Node LaneGraph::both(Node a, Node b) {
    if (a == yes() || b == no() || a == b)
        return b;
    return b == yes() || a == no() ? a : logic(LaneOp::Multiply, a, b);
}

Node LaneGraph::either(Node a, Node b) {
    if (a == no() || b == no())
        return a == no() ? b : a;
    for (const auto& [part, rest] : {std::pair(a, b), std::pair(b, a)}) {
        if (const Node whole = entries_[rest.index()].inputs[0]; takenFrom(whole, rest) == part)
            return whole;
    }
    return logic(LaneOp::Add, a, b);
}

Node LaneGraph::without(Node whole, Node part) {
    if (part == no() || part == whole)
        return part == no() ? whole : no();
    const Node taken = takenFrom(whole, part);
    return taken ? taken : logic(LaneOp::Subtract, whole, part);
}

void LaneGraph::giveUp(Node mask) {
    givenUp_ = either(givenUp_, mask);
}

Node LaneGraph::doubt() {
    Node all = givenUp_;
    for (const auto& [mask, value] : unchecked_)
        all = apply(LaneOp::Doubt, mask, value, all);
    return all == no() ? Node() : all;
}

void LaneGraph::layOut(LaneProgram& program, std::span<const Wanted> wanted) const {
    // Readings and their arguments stay to the end, when they may be compared with the world again.
    const std::size_t end = entries_.size();
    std::vector<std::size_t> lastUse(end);
    for (const Wanted& value : wanted)
        lastUse[value.node.index()] = end;
    for (std::size_t at = end; at-- > 0;) {
        const Entry& entry = entries_[at];
        if (lastUse[at] == 0)
            continue;
        lastUse[at] = entry.reading ? end : lastUse[at];
        for (const Node input : entry.inputs) {
            if (input)
                lastUse[input.index()] = std::max(lastUse[input.index()], entry.reading ? end : at);
        }
    }

    std::vector<Column> columns(end);
    std::vector<Column> vacant;
    for (std::size_t at = 0; at < end; ++at) {
        const Entry& entry = entries_[at];
        if (lastUse[at] == 0)
            continue;
        // A reading has a column to itself, so that a constant can stay there from one block to the next.
        if (vacant.empty() || entry.reading)
            vacant.push_back(static_cast<Column>(program.columnCount++));
        columns[at] = vacant.back();
        vacant.pop_back();
        const auto input = [&](std::size_t i) { return entry.inputs[i] ? columns[entry.inputs[i].index()] : Column(); };
        if (entry.reading) {
            const LaneRead read{*entry.reading, columns[at], input(0), entry.isShared,
                                entry.inputs[0] ? program.steps.size() : 0};
            (read.reading.source == Reading::Source::Constant ? program.constants : program.reads).push_back(read);
            program.readsShapes |= entry.reading->source == Reading::Source::OwnEdge;
            continue;
        }
        program.steps.push_back({entry.op, columns[at], input(0), input(1), input(2)});
        for (const Node spent : entry.inputs) {
            if (lastUse[spent.index()] == at) {
                vacant.push_back(columns[spent.index()]);
                lastUse[spent.index()] = end;
            }
        }
    }
    std::ranges::stable_partition(program.reads, [](const LaneRead& read) { return !read.reading.hasArgument(); });
    for (const Wanted& value : wanted)
        *value.column = columns[value.node.index()];
}

} // namespace footlight
