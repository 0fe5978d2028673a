#include "engine/sim/effects/impact.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/z_order.h"
#include "engine/sim/runtime.h"
#include "engine/sim/scenes/scenes.h"
#include "engine/sim/tick.h"

namespace footlight {

void shake(Stage& stage, double pixels, double ticks) {
    const Shake wanted{std::clamp<double>(pixels, 0, limits::stageSide), toPixel(ticks + 0.5)};
    if (wanted.reach() >= stage.effects.shake.reach())
        stage.effects.shake = wanted;
}

Point shakeOffset(const WorldState& world, const Stage& stage) {
    const double reach = stage.effects.shake.reach() * world.screen.impactStrength;
    if (reach == 0)
        return {};
    // It goes from side to side, which chance alone might not do for several ticks.
    Random random(static_cast<std::uint64_t>(world.tick));
    const double across = reach * (0.5 + random.fraction() / 2) * (world.tick / 2 % 2 == 0 ? 1 : -1);
    return toPixel(Vec2{across + 0.5, reach * (2 * random.fraction() - 1) + 0.5});
}

void freeze(WorldState& world, double ticks) {
    world.screen.frozenTicks = std::clamp(toPixel(ticks + 0.5), world.screen.frozenTicks, limits::freezeTicks);
}

bool advanceEffects(WorldState& world) {
    ScreenEffects& screen = world.screen;
    if (screen.former && ++screen.transitionAge >= screen.transition.ticks) {
        screen.former = {};
        world.formerWorld.reset();
    }
    for (Stage& stage : world.stages)
        stage.effects.shake.elapsed += stage.effects.shake.elapsed < stage.effects.shake.ticks ? 1 : 0;
    if (screen.frozenTicks > 0) {
        --screen.frozenTicks;
        // Motion goes on afterwards as if no time had passed, so that riders stay on their platforms.
        for (Footing& footing : world.cast.footings)
            footing.tick += footing.tick == world.tick - 1 ? 1 : 0;
        return false;
    }
    for (Stage& stage : runningStages(world))
        ++stage.effects.clock;
    return true;
}

void beginTransition(Runtime& runtime, const Departure& departure) {
    WorldState& world = *runtime.world;
    ScreenEffects& screen = world.screen;
    screen.former = {};
    screen.transition = departure.transition;
    screen.transitionAge = 0;
    if (screen.transition.kind != TransitionStyle::Kind::None && screen.transition.ticks > 0) {
        sortForDrawing(runtime, world.stages[0]);
        FormerScene former{world.cast, world.stages[0], world.tick};
        // Only what is drawn matters, and nobody is drawn who is not in the scene.
        former.cast.minds.assign(former.cast.minds.size(), {});
        former.stage.director = {};
        if (world.cast.exists(departure.traveller) && world.stageOf(departure.traveller.slot).id == former.stage.id)
            former.stage.followed = departure.traveller;
        screen.former = Shared(std::move(former));
    }
    showFormerScene(world);
}

void showFormerScene(WorldState& world) {
    std::shared_ptr<WorldState> shown;
    if (const FormerScene* former = world.screen.former.get()) {
        shown = std::make_shared<WorldState>();
        shown->tick = former->tick;
        shown->cast = former->cast;
        shown->stages = {former->stage};
        shown->screen.impactStrength = world.screen.impactStrength;
        shown->code = world.code;
        attachGame(*shown, world.game);
    }
    world.formerWorld = std::move(shown);
}

} // namespace footlight
