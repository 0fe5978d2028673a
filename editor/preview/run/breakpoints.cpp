#include "editor/preview/run/breakpoints.h"

#include "editor/ui/background.h"
#include "engine/cues/compile.h"

namespace footlight {
namespace {

std::optional<Owner> ownerInState(const World& world, const JsonPlace& state, PlayerId preferred) {
    std::vector<Owner> owners{Owner::of(preferred), Owner::game(), Owner::director()};
    std::ranges::transform(world.players(), std::back_inserter(owners), &Owner::of);
    for (const Owner owner : owners)
        if (owner.kind != Owner::Kind::Player || world.exists(owner.player))
            for (const StateRef& active : world.activeStates(owner))
                if (isPart(*world.game(), active.source, state))
                    return owner;
    return std::nullopt;
}

} // namespace

bool isPart(const Game& game, const SourceRef& source, const JsonPlace& part) {
    const SharedSource file = source.file == part.file ? game.project.source(part.file) : nullptr;
    return file && valueAt(file->root(), part.path).span == source.span;
}

JsonPlace partOf(const Game& game, const SourceRef& source) {
    const SharedSource file = game.project.source(source.file);
    return {std::string(source.file), file ? pathAt(file->root(), source.span.begin) : JsonPath()};
}

Place placeOf(const Game& game, const SourceRef& source) {
    const SharedSource file = game.project.source(source.file);
    return file ? file->place(source.span) : Place();
}

std::optional<PauseReason> findBreakpoint(const World& world, std::span<const JsonPlace> breakpoints) {
    const Game& game = *world.game();
    for (const JsonPlace& part : breakpoints) {
        for (const TickReport::CueTaken& taken : world.report().cues)
            if (isPart(game, taken.cue, part))
                return PauseReason{"Paused at a cue"_msg, placeOf(game, taken.cue), taken.owner.player};
        for (const TickReport::Called& called : world.report().calls)
            if (isPart(game, called.function, part))
                return PauseReason{"Paused at a call of '%1'"_msg(part.path.back().key), placeOf(game, called.function),
                                   called.owner.player};
        for (const TickReport::StateEntered& entered : world.report().entered)
            if (isPart(game, entered.state.source, part))
                return PauseReason{"Paused on entering '%1'"_msg(entered.state.name),
                                   placeOf(game, entered.state.source), entered.owner.player};
    }
    return std::nullopt;
}

Result<bool> Condition::holdsIn(const World& world) const {
    if (game_ != world.game() || scene_ != world.scene()) {
        game_ = world.game();
        scene_ = world.scene();
        compiled_ = compileExpression(*game_, scene_, code_);
    }
    return compiled_.and_then([&](const auto& expression) { return world.evaluate(*expression); })
        .and_then([](const Json& value) -> Result<bool> {
            if (!value.is(Json::Kind::Boolean))
                return fail("a condition must be true or false, as in hero.y > 200"_msg);
            return value.booleanOr(false);
        });
}

bool Condition::becomesTrue(const World& world) {
    const bool heldBefore = std::exchange(held_, holdsIn(world).value_or(false));
    return held_ && !heldBefore;
}

std::optional<StateEntry> findEntry(const Recording& recording, const World& world, const JsonPlace& state,
                                    PlayerId preferred, const Progress& progress) {
    const std::optional<Owner> owner = ownerInState(world, state, preferred);
    std::optional<StateEntry> found;
    for (int last = world.tick(); last >= 0 && !found && !progress.cancelled();) {
        const int first = recording.snapshotBefore(last);
        World past = recording.at(first);
        for (int tick = first; tick <= last; ++tick) {
            recording.seek(past, tick);
            for (const TickReport::StateEntered& entered : past.report().entered)
                if (entered.owner == owner.value_or(entered.owner) && isPart(*past.game(), entered.state.source, state))
                    found = {tick, entered};
        }
        last = first - 1;
    }
    return found;
}

} // namespace footlight
