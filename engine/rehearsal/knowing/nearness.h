#pragma once

#include "engine/rehearsal/knowing/knowledge.h"
#include "engine/sim/runtime.h"

namespace footlight {

/// How far something is from happening, in its own unit: pixels, ticks or points.
struct Gap {
    Digest of = 0;
    double size = 0;
};

/// The game's code, changed so that a guard stops before each comparison of two numbers.
class HaltingGuards {
public:
    explicit HaltingGuards(const Code& code);

    /// Runs the current actor's guard, and calls `visit(instruction, gap)` for each comparison that it makes.
    void measure(Runtime& runtime, Routine guard, const std::function<void(std::uint32_t, double)>& visit) const;
    bool canMeasure(Routine guard) const { return measurable_[guard.entry]; }
    const Program& program() const { return halting_; }

private:
    const Program& original_;
    Program halting_;
    std::vector<bool> measurable_; ///< By a routine's entry.
};

/// Measures how near the cues that have never been taken are: their guards, their timers, and whom they wait to meet.
class Nearness {
public:
    Nearness(const Knowledge& knowledge, const HaltingGuards& guards) : knowledge_(knowledge), guards_(guards) {}

    /// Adds to `gaps`, and leaves the world as it was.
    void measure(WorldState& world, std::span<const Slot> steered, std::vector<Gap>& gaps);

private:
    const Knowledge& knowledge_;
    const HaltingGuards& guards_;
    Runtime runtime_;
};

double gapBetween(const Box& a, const Box& b);

} // namespace footlight
