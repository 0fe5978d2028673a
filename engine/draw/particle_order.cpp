#include "engine/draw/particle_order.h"

#include "engine/base/limits.h"
#include "engine/draw/particles.h"
#include "engine/sim/cast/appearance.h"

namespace footlight {

void ParticleOrder::begin(const WorldState& world, const Stage& stage, std::optional<Point> fixedCorner) {
    world_ = &world;
    stage_ = &stage;
    fixedCorner_ = fixedCorner;
    next_ = 0;
    budget_ = limits::drawnParticles;
    entries_.clear();
    const std::vector<Slot>& order = stage.drawOrder;
    const auto add = [&](EmitterId emitter, std::size_t playersBehind) {
        entries_.push_back(
            {world.game->emitters[emitter.index()].glows ? overDarkness : playersBehind, entries_.size()});
    };
    const auto upToLayer = [&](double layer) -> std::size_t {
        const auto isBehind = [&](Slot slot) { return world.cast.properties[slot][Property::Layer] <= layer; };
        return std::ranges::partition_point(order, isBehind) - order.begin();
    };
    if (!stage.effects.streams.empty()) {
        ranks_.assign(world.cast.identities.size(), order.size());
        for (std::size_t rank = 0; rank < order.size(); ++rank)
            ranks_[order[rank]] = rank + 1;
    }
    for (const ParticleStream& stream : stage.effects.streams)
        add(stream.emitter, world.cast.holds(stream.source) ? ranks_[stream.source.slot] : upToLayer(stream.layer));
    for (const Burst& burst : stage.effects.bursts)
        add(burst.emitter, upToLayer(world.game->emitters[burst.emitter.index()].layer));
    std::ranges::sort(entries_);
}

std::optional<std::size_t> ParticleOrder::playersBehindNext() const {
    if (next_ == entries_.size() || entries_[next_].playersBehind == overDarkness)
        return std::nullopt;
    return entries_[next_].playersBehind;
}

void ParticleOrder::drawNext(Compositor& compositor) {
    const SceneEffects& effects = stage_->effects;
    const auto draw = [&](const auto& particles, double parallax) {
        const EmitterInfo& emitter = world_->game->emitters[particles.emitter.index()];
        const Sprite* sprite = emitter.sprite ? world_->assets->sprites[emitter.sprite.index()].get() : nullptr;
        ParticlePainter(emitter, sprite, fixedCorner_.value_or(viewCorner(*stage_, parallax)), budget_, compositor)
            .draw(particles, effects.clock);
    };
    if (const std::size_t index = entries_[next_++].index; index < effects.streams.size())
        draw(effects.streams[index], effects.streams[index].parallax);
    else
        draw(effects.bursts[index - effects.streams.size()], 1);
}

void ParticleOrder::drawRest(Compositor& compositor) {
    while (next_ < entries_.size())
        drawNext(compositor);
}

} // namespace footlight
