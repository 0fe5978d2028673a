#pragma once

#include "engine/cues/builtins.h"
#include "engine/cues/game.h"
#include "engine/cues/program.h"

namespace footlight {

/// States are numbered in document order. 0 is the machine itself.
using StateIndex = int;

/// What `press`, `release` and `held` name: a key's code, then the game's inputs in order, or any.
struct Button {
    int code = -1;

    static Button of(Key key) { return {static_cast<int>(key)}; }
    static Button ofInput(std::size_t index) { return {static_cast<int>(keyCount + index)}; }
    bool isAny() const { return code < 0; }
    bool isInput() const { return code >= static_cast<int>(keyCount); }
    std::size_t input() const { return static_cast<std::size_t>(code) - keyCount; }
    friend auto operator<=>(Button, Button) = default;
};

/// One of the game's inputs, or else 'any' or a key.
std::optional<Button> findButton(const Game& game, std::string_view name);

struct TriggerSet {
    std::uint32_t bits = 0;

    void add(Trigger trigger) { bits |= 1U << static_cast<unsigned>(trigger); }
    void add(TriggerSet others) { bits |= others.bits; }
    bool has(Trigger trigger) const { return (bits >> static_cast<unsigned>(trigger) & 1U) != 0; }
};

struct Cue {
    Trigger trigger = Trigger::Always;
    bool reenter = false;
    Symbol name{}; ///< The message, label, portal or zone.
    Button button{};
    StateIndex source = 0;
    int timer = -1; ///< Its index among the chart's timers.
    Routine condition{};
    Routine actions{};
    Routine delay{};
    std::vector<StateIndex> targets{};
    const Json* json = nullptr;
};

struct State {
    enum class Kind : std::uint8_t { Atomic, Final, Compound, Parallel, ShallowHistory, DeepHistory };

    Kind kind = Kind::Atomic;
    TriggerSet triggers{};
    Routine update{};
    /// For a leaf: its cues without `on`, and then those of the states around it.
    std::vector<const Cue*> eventless{};
    Routine enter{};
    Routine leave{};
    Routine steps{};
    FrameSize stepsFrame{};
    StateIndex parent = -1;
    StateIndex end = 0; ///< One past its last descendant.
    int history = -1;   ///< For a history: its index among the chart's.
    Symbol name{};
    std::vector<Cue> cues{};
    std::vector<StateIndex> children{}; ///< Without histories.
    std::vector<StateIndex> histories{};
    std::vector<StateIndex> initial{};
    const Json* json = nullptr;

    bool isLeaf() const { return kind <= Kind::Final; }
    bool isHistory() const { return kind >= Kind::ShallowHistory; }
    bool hasTimers() const { return triggers.has(Trigger::After) || triggers.has(Trigger::Every); }
};

using ChartId = Id<struct Chart>;

/// A compiled machine.
struct Chart {
    const SourceFile* file = nullptr;
    std::vector<State> states;
    TriggerSet triggers;
    std::vector<const Cue*> timers; ///< In document order.
    int historyCount = 0;
    ChartId id;

    const State& operator[](StateIndex index) const { return states[static_cast<std::size_t>(index)]; }
    /// Whether `inner` lies strictly within `outer`.
    bool within(StateIndex inner, StateIndex outer) const { return inner > outer && inner < (*this)[outer].end; }
};

} // namespace footlight
