#include "engine/sim/effects/emitting.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/effects/streams.h"
#include "engine/sim/scenes/scene_assets.h"

namespace footlight {
namespace {

/// Gives the seed of the new particles. The game's own random numbers are left alone.
std::uint32_t prepareToEmit(WorldState& world, Stage& stage, EmitterId emitter) {
    if (const SpriteId sprite = world.game->emitters[emitter.index()].sprite)
        needSprite(world, sprite);
    return ++stage.effects.emitted + 0x9E3779B9U * static_cast<std::uint32_t>(stage.id);
}

/// None unless it is giving off particles.
EmitterId runningEmitterOf(const WorldState& world, Slot slot) {
    const LookRow* look = findLook(world, slot);
    if (!look || !look->is(Property::Emitting) || !world.cast.properties[slot].is(Property::Visible) ||
        !world.cast.identities[slot].present())
        return {};
    return {static_cast<int>((*look)[Property::Emitter])};
}

void follow(const WorldState& world, ParticleStream& stream, int tick) {
    const Slot slot = stream.source.slot;
    const PropertyRow& row = world.cast.properties[slot];
    const Placement placement = placementOf(world, slot);
    stream.layer = row[Property::Layer];
    stream.parallax = row[Property::Parallax];
    extend(
        stream,
        {tick, middleOfPicture(world, slot), toPixel(floorMod(placement.angle, 360)), placement.flipX, placement.flipY},
        world.game->emitters[stream.emitter.index()].life);
}

void startStreams(WorldState& world, Stage& stage) {
    SceneEffects& effects = stage.effects;
    for (const Slot slot : stage.turnOrder) {
        const EmitterId emitter = runningEmitterOf(world, slot);
        if (!emitter || std::exchange(world.cast.needExtras(slot).hasStream, true))
            continue;
        ParticleStream& stream = effects.streams.emplace_back(
            ParticleStream{emitter, world.cast.idOf(slot), prepareToEmit(world, stage, emitter)});
        // The snow that a scene begins with has been falling for a while.
        if (effects.clock == 0)
            follow(world, stream, -world.game->emitters[emitter.index()].life);
        follow(world, stream, effects.clock);
    }
}

} // namespace

void addBurst(WorldState& world, Stage& stage, EmitterId emitter, Vec2 position) {
    if (!emitter)
        return;
    std::vector<Burst>& bursts = stage.effects.bursts;
    if (bursts.size() >= limits::bursts)
        bursts.erase(bursts.begin(), bursts.begin() + limits::bursts / 4);
    bursts.push_back({emitter, toPixel(position), stage.effects.clock, prepareToEmit(world, stage, emitter)});
}

void restartEmitters(WorldState& world, Stage& stage) {
    for (const ParticleStream& stream : std::exchange(stage.effects.streams, {}))
        world.cast.needExtras(stream.source.slot).hasStream = false;
    stage.effects.emitted = 0;
    noteEmitters(world, stage);
}

void noteEmitters(WorldState& world, Stage& stage) {
    SceneEffects& effects = stage.effects;
    const auto hasDied = [&](EmitterId emitter, int born) {
        return effects.clock - born >= world.game->emitters[emitter.index()].life;
    };
    std::erase_if(effects.bursts, [&](const Burst& burst) { return hasDied(burst.emitter, burst.start); });
    if (!effects.hasEmitters)
        return;
    for (ParticleStream& stream : effects.streams) {
        if (!stream.flows)
            continue;
        const bool isThere = world.cast.holds(stream.source);
        stream.flows = isThere && runningEmitterOf(world, stream.source.slot) == stream.emitter;
        if (stream.flows)
            follow(world, stream, effects.clock);
        else if (isThere)
            world.cast.needExtras(stream.source.slot).hasStream = false;
    }
    std::erase_if(effects.streams,
                  [&](const ParticleStream& stream) { return hasDied(stream.emitter, stream.end - 1); });
    startStreams(world, stage);
}

} // namespace footlight
