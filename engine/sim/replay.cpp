#include "engine/sim/replay.h"

#include "engine/cues/compile.h"
#include "engine/cues/syntax.h"

#include <algorithm>

namespace footlight {
namespace {

/// Lists what the changing parts of a failed condition came to: "hero.x is 12".
void describeParts(const World& world, std::string_view code, const Syntax& syntax, std::string& found) {
    using Kind = Syntax::Kind;
    if (syntax.kind == Kind::Binary || syntax.kind == Kind::Unary || syntax.kind == Kind::Conditional) {
        for (const Syntax& part : syntax.parts)
            describeParts(world, code, part, found);
    } else if (syntax.kind == Kind::Name || syntax.kind == Kind::Member || syntax.kind == Kind::Index ||
               syntax.kind == Kind::Call) {
        const std::string_view part = code.substr(syntax.span.begin, syntax.span.size());
        const Result<Json> value = evaluate(world, part);
        const std::string entry = value ? std::string(part) + " = " + toJsonText(*value) : "";
        if (found.find(entry) == std::string::npos)
            found += (found.empty() ? "" : ", ") + entry;
    }
}

std::optional<Diagnostic> check(const World& world, const Expectation& expectation) {
    const Result<Json> value = evaluate(world, expectation.that);
    if (!value) {
        const Diagnostic failure{"in tick %1, %2 could not be worked out"_msg(expectation.tick, expectation.that),
                                 expectation.place};
        return failure.because({value.error().message});
    }
    if (value->booleanOr(false))
        return std::nullopt;
    std::string found;
    describeParts(world, expectation.that, *parseExpression(expectation.that), found);
    return Diagnostic{"in tick %1, expected %2, but found %3"_msg(expectation.tick, expectation.that,
                                                                  found.empty() ? toJsonText(*value) : found),
                      expectation.place};
}

} // namespace

Result<Json> evaluate(const World& world, std::string_view code) {
    return compileExpression(*world.game(), world.scene(), code).and_then([&](const auto& expression) {
        return world.evaluate(*expression);
    });
}

StartOptions startOf(const Game& game, const Take& take) {
    return {game.findScene(take.scene), take.seed, take.locale, take.saved};
}

void stepWith(World& world, std::span<const TimedInput> input) {
    std::vector<InputEvent> events;
    for (const TimedInput& timed : std::ranges::equal_range(input, world.tick() + 1, {}, &TimedInput::tick))
        events.push_back(timed.event);
    world.step(events);
}

std::vector<TakeFailure> checkTake(const SharedGame& game, const Take& take) {
    std::vector<TakeFailure> failures;
    World world(game, startOf(*game, take));
    const auto playTo = [&](int tick) {
        while (world.tick() < std::min(tick, take.ticks) && world.status() == World::Status::Playing)
            stepWith(world, take.input);
    };
    for (const Expectation& expectation : take.expect) {
        playTo(expectation.tick);
        if (world.fault())
            break;
        if (world.tick() < expectation.tick) {
            failures.push_back({world.tick(),
                                {"expected %1 in tick %2, but the run ended in tick %3"_msg(
                                     expectation.that, expectation.tick, world.tick()),
                                 expectation.place}});
        } else if (std::optional<Diagnostic> failure = check(world, expectation)) {
            failures.push_back({world.tick(), std::move(*failure)});
        }
    }
    playTo(take.ticks);
    if (world.fault())
        failures.push_back({world.tick(), *world.fault()});
    return failures;
}

} // namespace footlight
