#include "engine/rehearsal/knowing/nearness.h"

#include "engine/rehearsal/knowing/routines.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/code/interpreter.h"

namespace footlight {
namespace {

/// A guard returns 0 or 1. A halt returns this more than the index of its comparison.
constexpr double firstHalt = 2;

/// Whether it means nothing outside the cue's own event.
bool needsEvent(const Instruction& in) {
    return calls(in, Builtin::Arg) || calls(in, Builtin::Other) || calls(in, Builtin::Random) ||
           calls(in, Builtin::Chance);
}

/// From the owner of a `hit` cue to the nearest of those that it names, if either of the two is steered.
std::optional<double> gapToHit(const WorldState& world, const Stage& stage, Slot owner, Symbol label,
                               std::span<const Slot> steered) {
    std::optional<double> nearest;
    const auto consider = [&](const Box& other) {
        const double gap = gapBetween(boxOf(world, owner), other);
        nearest = std::min(nearest.value_or(gap), gap);
    };
    const bool isSteered = std::ranges::find(steered, owner) != steered.end();
    for (const Slot other : isSteered ? std::span<const Slot>(stage.turnOrder) : steered) {
        if (other != owner && world.cast.identities[other].matches(*world.code, label))
            consider(boxOf(world, other));
    }
    for (const Zone& zone : world.game->scenes[stage.scene.index()].zones) {
        if (zone.symbol == label)
            consider(Box::of(zone.rect));
    }
    return nearest;
}

/// Sitting out a long wait is progress, which nothing else would show.
void addWaits(const Mind& mind, int clock, Digest owner, std::vector<Gap>& gaps) {
    for (const Machine& machine : mind.machines) {
        forEachWaiting(machine.steps, [&](const Steps& steps) {
            if (const int left = steps.dueTurn - machine.turnAt(clock);
                steps.waiting == Steps::Waiting::Turn && left > 30)
                gaps.push_back({digestOf(owner, steps.next), 1.0 * left});
        });
    }
}

} // namespace

double gapBetween(const Box& a, const Box& b) {
    return Vec2{std::max({a.left - b.right, b.left - a.right, 0.0}),
                std::max({a.top - b.bottom, b.top - a.bottom, 0.0})}
        .length();
}

HaltingGuards::HaltingGuards(const Code& code)
    : original_(code.program), halting_(code.program), measurable_(code.program.instructions.size()) {
    const auto addHalts = [&](Routine guard) {
        const std::vector<std::uint32_t> indices = instructionsOf(original_, guard);
        if (std::ranges::any_of(indices, [&](std::uint32_t at) { return needsEvent(original_.instructions[at]); }))
            return;
        for (const std::uint32_t at : indices) {
            if (comparesNumbers(original_.instructions[at])) {
                const std::uint32_t cell =
                    halting_.constants.add(Type::Base::Number, {Type::Base::Number, firstHalt + at});
                halting_.instructions[at] = {.op = Op::Return, .b = {Bank::Constant, cell}};
                measurable_[guard.entry] = true;
            }
        }
    };
    for (const Chart* chart : code.chartsById) {
        for (const State& state : chart->states) {
            for (const Cue& cue : state.cues)
                addHalts(cue.condition);
        }
    }
}

void HaltingGuards::measure(Runtime& runtime, Routine guard,
                            const std::function<void(std::uint32_t, double)>& visit) const {
    for (double result = interpret(runtime, guard.entry); result >= firstHalt;) {
        const auto at = static_cast<std::uint32_t>(result - firstHalt);
        const Instruction& in = original_.instructions[at];
        const double a = runtime.number(in.b);
        const double b = runtime.number(in.c);
        visit(at, std::abs(a - b));
        const bool holds = in.op == Op::JumpIfLess ? a < b : in.op == Op::JumpIfAtMost ? a <= b : a == b;
        result = interpret(runtime, holds == in.flag ? in.a.index() : at + 1);
    }
}

void Nearness::measure(WorldState& world, std::span<const Slot> steered, std::vector<Gap>& gaps) {
    Random unused;
    runtime_.forget();
    runtime_.serve(world);
    runtime_.random = &unused;
    runtime_.use(guards_.program());
    forEachOwner(world, stagesInPlay(world), [&](const Mind& mind, const Kind& kind, const Stage& stage, Slot slot) {
        const Digest owner = digestOfOwner(world, slot);
        const Actor actor{static_cast<Owner::Kind>(kind.holder), const_cast<Stage*>(&stage), slot};
        const int clock = runtime_.clockOf(actor);
        addWaits(mind, clock, owner, gaps);
        forEachActiveCue(world, mind, [&](const Machine& machine, const Chart& chart, const Cue& cue) {
            const bool isGuarded = guards_.canMeasure(cue.condition);
            if (!isGuarded && cue.timer < 0 && cue.trigger != Trigger::Hit)
                return;
            const Digest of = digestOf(owner, knowledge_.survey.digestOfCue(chart, cue));
            if (knowledge_.happened.contains(of))
                return;
            if (cue.timer >= 0 && machine.timers[cue.timer] != never)
                gaps.push_back({of, 1.0 * machine.timers[cue.timer] - machine.turnAt(clock)});
            if (cue.trigger == Trigger::Hit && slot != noSlot) {
                if (const std::optional<double> gap = gapToHit(world, stage, slot, cue.name, steered))
                    gaps.push_back({of, *gap});
            }
            if (!isGuarded)
                return;
            // A guard changes nothing, but the interpreter does not know that.
            runtime_.turnTo(actor);
            runtime_.machine = const_cast<Machine*>(&machine);
            runtime_.state = cue.source;
            try {
                guards_.measure(runtime_, cue.condition,
                                [&](std::uint32_t at, double gap) { gaps.push_back({digestOf(of, at), gap}); });
            } catch (const Fault&) {
                // The game may never ask this guard at such a moment, so that is no finding.
                runtime_.forget();
                runtime_.use(guards_.program());
            }
        });
    });
}

} // namespace footlight
