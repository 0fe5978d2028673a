#include "engine/rehearsal/knowing/goal_check.h"

#include "engine/cues/compile.h"
#include "engine/cues/syntax.h"
#include "engine/sim/cast/appearance.h"

namespace footlight {
namespace {

void findDifferences(std::string_view code, const Syntax& syntax, std::vector<std::string>& found) {
    if (syntax.kind != Syntax::Kind::Binary && syntax.kind != Syntax::Kind::Unary)
        return;
    const auto textOf = [&](const Syntax& part) { return std::string(code.substr(part.span.begin, part.span.size())); };
    if (syntax.text.starts_with('<') || syntax.text.starts_with('>') || syntax.text == "==")
        found.push_back("abs((" + textOf(syntax.parts[0]) + ") - (" + textOf(syntax.parts[1]) + "))");
    for (const Syntax& part : syntax.parts)
        findDifferences(code, part, found);
}

std::optional<double> gapToSpot(const WorldState& world, std::span<const Slot> steered, const SpotGoal& goal) {
    std::optional<double> nearest;
    for (const Slot slot : steered) {
        if (world.cast.identities[slot].present() && world.stageOf(slot).scene == goal.scene) {
            const double gap = gapBetween(boxOf(world, slot), Box::of(Rect::at(goal.spot, {1, 1})));
            nearest = std::min(nearest.value_or(gap), gap);
        }
    }
    return nearest;
}

} // namespace

Result<GoalCheck> GoalCheck::of(const Game& game, const Goal& goal) {
    GoalCheck check;
    check.goal_ = goal;
    const auto* wanted = std::get_if<ConditionsGoal>(&goal);
    if (!wanted)
        return check;
    for (const std::string& code : wanted->conditions) {
        const Result<Syntax> syntax = parseExpression(code);
        if (!syntax)
            return fail(Diagnostic{"the goal %1 cannot be read"_msg(code)}.because(syntax.error()));
        std::vector<std::string> differences;
        findDifferences(code, *syntax, differences);
        std::vector<Reading>& readings = check.readings_.emplace_back(game.scenes.size());
        // The complaint that comes latest in the code is from the scene that was meant.
        std::optional<Diagnostic> complaint;
        for (std::size_t scene = 0; scene < readings.size(); ++scene) {
            // `not` refuses what is neither true nor false.
            const auto condition = compileExpression(game, SceneId::at(scene), "not not (" + code + ")");
            if (!condition) {
                const auto lateness = [](const Diagnostic& why) { return why.place.span.end; };
                if (!complaint || lateness(condition.error()) > lateness(*complaint))
                    complaint = condition.error();
                continue;
            }
            readings[scene].condition = *condition;
            for (const std::string& difference : differences) {
                if (const auto compiled = compileExpression(game, SceneId::at(scene), difference))
                    readings[scene].differences.push_back(*compiled);
            }
        }
        if (std::ranges::none_of(readings, [](const Reading& reading) { return reading.condition != nullptr; }))
            return fail(Diagnostic{"no scene can read the goal %1"_msg(code)}.because({complaint->message}));
    }
    return check;
}

int GoalCheck::milestones() const {
    if (std::holds_alternative<ConditionsGoal>(goal_))
        return static_cast<int>(readings_.size());
    return std::holds_alternative<std::monostate>(goal_) ? 0 : 1;
}

bool GoalCheck::holds(const World& world, std::span<const Slot> steered, int milestone) const {
    if (const auto* goal = std::get_if<SceneGoal>(&goal_))
        return std::ranges::count(world.state().stages, goal->scene, &Stage::scene) > 0;
    if (const auto* goal = std::get_if<SpotGoal>(&goal_))
        return gapToSpot(world.state(), steered, *goal).value_or(2 * reachOfSpot) <= reachOfSpot;
    if (const auto* goal = std::get_if<StateGoal>(&goal_)) {
        return std::ranges::any_of(world.report().entered, [&](const TickReport::StateEntered& entered) {
            return entered.state.source == SourceRef{goal->file, goal->span};
        });
    }
    const SharedExpression& condition = readings_[milestone][world.scene().index()].condition;
    return condition && world.evaluate(*condition).value_or(Json()).booleanOr(false);
}

int GoalCheck::advance(const World& world, std::span<const Slot> steered, int met) const {
    while (met < milestones() && !world.fault() && holds(world, steered, met))
        ++met;
    return met;
}

void GoalCheck::measure(const World& world, std::span<const Slot> steered, int met, std::vector<Gap>& gaps) const {
    if (met >= milestones())
        return;
    if (const auto* goal = std::get_if<SpotGoal>(&goal_)) {
        if (const std::optional<double> gap = gapToSpot(world.state(), steered, *goal))
            gaps.push_back({digestOf(met), *gap});
    } else if (!readings_.empty()) {
        const std::vector<SharedExpression>& differences = readings_[met][world.scene().index()].differences;
        for (std::size_t index = 0; index < differences.size(); ++index) {
            if (const Result<Json> gap = world.evaluate(*differences[index]))
                gaps.push_back({digestOf(met, index, world.scene().value), gap->number});
        }
    }
}

} // namespace footlight
