#include "engine/rehearsal/searching/findings.h"

#include "engine/rehearsal/knowing/goal_code.h"
#include "engine/rehearsal/playing/mishaps.h"
#include "engine/rehearsal/searching/shortening.h"
#include "engine/sim/replay.h"

namespace footlight {
namespace {

/// Gives the last world. `visit` sees that of each tick from the rehearsal's start on.
World playThrough(const SearchContext& context, const Take& take, const std::function<void(const World&)>& visit = {}) {
    World world = beginObserved(context.knowledge.survey.game, take);
    while (true) {
        if (visit && world.tick() >= context.options.start.ticks)
            visit(world);
        if (world.tick() >= take.ticks || world.status() != World::Status::Playing)
            return world;
        stepWith(world, take.input);
    }
}

int advanceGoal(const SearchContext& context, const World& world, int met) {
    std::vector<Slot> steered;
    if (std::holds_alternative<SpotGoal>(context.options.goal))
        context.knowledge.findSteered(world.state(), steered);
    return context.goal.advance(world, steered, met);
}

/// The player of the sighting, if it is under suspicion now.
PlayerId findVictim(const SearchContext& context, World& world, const Sighting& sighting) {
    std::vector<Slot> steered;
    context.knowledge.findSteered(world.state(), steered);
    for (const Slot slot : steered) {
        const Cast& cast = world.state().cast;
        if (!world.fault() && cast.identities[slot].casting == sighting.player &&
            suspectMishap(world.state(), slot) == sighting.kind)
            return cast.idOf(slot);
    }
    return {};
}

Finding findingOfFault(SearchContext& context, const Sighting& sighting) {
    Take take = shorten(context, takeTo(*sighting.moment), [&](World& world, int&, Observer&) {
        return world.fault() && identityOfFault(*world.fault()) == sighting.identity;
    });
    return {sighting.kind, *playThrough(context, take).fault(), std::move(take)};
}

} // namespace

Finding findingOfWay(SearchContext& context, const Moment& end, Shortening shortening) {
    Take take = takeTo(end);
    if (shortening == Shortening::Yes) {
        take = shorten(context, std::move(take), [&](World& world, int& met, Observer&) {
            met = advanceGoal(context, world, met);
            return met == context.goal.milestones();
        });
    }
    if (const auto* goal = std::get_if<ConditionsGoal>(&context.options.goal)) {
        int met = 0;
        playThrough(context, take, [&](const World& world) {
            for (const int now = advanceGoal(context, world, met); met < now; ++met)
                take.expect.push_back({world.tick(), goal->conditions[met]});
        });
    } else if (std::string code = codeOfGoal(context.knowledge, playThrough(context, take), context.options.goal);
               !code.empty()) {
        take.expect.push_back({take.ticks, std::move(code)});
    }
    return {Finding::Kind::Way, {"a way to the goal"_msg}, std::move(take)};
}

Finding findingOf(SearchContext& context, const Sighting& sighting) {
    if (sighting.kind == Finding::Kind::Fault)
        return findingOfFault(context, sighting);
    Take take = shorten(context, takeTo(*sighting.moment), [&](World& world, int& suspected, Observer&) {
        // Confirming takes long, so it is done when the suspicion begins, and then now and again.
        const PlayerId victim = findVictim(context, world, sighting);
        suspected = victim ? suspected + 1 : 0;
        return suspected % 32 == 1 && confirmMishap(context.knowledge, world, victim, sighting.kind);
    });
    World world = playThrough(context, take);
    const PlayerId victim = findVictim(context, world, sighting);
    if (std::string code = codeAgainstMishap(world, victim, sighting.kind); !code.empty())
        take.expect.push_back({take.ticks, std::move(code)});
    return {sighting.kind, describeMishap(world, victim, sighting.kind), std::move(take)};
}

Finding findingOf(SearchContext& context, const DeadEnd& deadEnd) {
    Take take = shorten(context, takeTo(*deadEnd.moment), [&](World& world, int&, Observer& observer) {
        return deadEnd.situations.contains(observer.look(world.state()).situation());
    });
    const Item& scene =
        context.knowledge.survey.game->project.items(FileKind::Scene)[playThrough(context, take).scene().index()];
    return {Finding::Kind::DeadEnd,
            {"no way on to the goal was found from here, in the scene '%1'"_msg(scene.name), {scene.path}},
            std::move(take)};
}

} // namespace footlight
