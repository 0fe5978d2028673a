#include "engine/sim/scenes/scene_assets.h"

#include "engine/base/log.h"

namespace footlight {
namespace {

auto load(const WorldState& world, auto id) {
    auto asset = world.game->load(id);
    if (!asset && !world.staged)
        throw Fault{"a file that the game needs is damaged"_msg, {}, {asset.error()}};
    return asset.value_or(nullptr);
}

void hold(const WorldState& world, auto& loaded, auto id) {
    if (id && !loaded[id.index()])
        loaded[id.index()] = load(world, id);
}

void holdScene(const WorldState& world, LoadedAssets& assets, SceneId scene) {
    hold(world, assets.backgrounds, world.game->scenes[scene.index()].background);
    const SceneCode& code = world.code->scenes[scene.index()];
    if (world.staged) {
        for (const Casting& player : code.players)
            hold(world, assets.sprites, player.properties.sprite());
        return;
    }
    hold(world, assets.sprites, world.game->dialogue.frame);
    for (const SpriteId sprite : code.sprites)
        hold(world, assets.sprites, sprite);
    for (const SoundId sound : code.sounds)
        hold(world, assets.sounds, sound);
}

LoadedAssets noAssets(const Game& game) {
    return {std::vector<SharedSprite>(game.backgrounds.size()), std::vector<SharedSprite>(game.sprites.size()),
            std::vector<SharedSound>(game.project.items(FileKind::Sound).size())};
}

void keep(WorldState& world, LoadedAssets assets) {
    world.assets = std::make_shared<const LoadedAssets>(std::move(assets));
}

} // namespace

void prepareAssets(WorldState& world) {
    keep(world, noAssets(*world.game));
}

void loadSceneAssets(WorldState& world, SceneId scene) {
    LoadedAssets assets = *world.assets;
    holdScene(world, assets, scene);
    keep(world, std::move(assets));
    if (!world.staged && log::enabled(log::Category::Assets, log::Level::Debug)) {
        const Game& game = *world.game;
        log::write(log::Category::Assets, log::Level::Debug,
                   game.nameOf(scene) + " is loaded; assets in use: " + std::to_string(game.cache->size()));
    }
}

void needSprite(WorldState& world, SpriteId sprite) {
    if (world.assets->sprites[sprite.index()])
        return;
    if (SharedSprite loaded = load(world, sprite)) {
        LoadedAssets assets = *world.assets;
        assets.sprites[sprite.index()] = std::move(loaded);
        keep(world, std::move(assets));
    }
}

void needSound(WorldState& world, SoundId sound) {
    if (world.assets->sounds[sound.index()])
        return;
    LoadedAssets assets = *world.assets;
    hold(world, assets.sounds, sound);
    keep(world, std::move(assets));
}

void renewAssets(WorldState& world) {
    LoadedAssets assets = noAssets(*world.game);
    hold(world, assets.sounds, world.soundtrack.music);
    for (const MusicTrack& track : world.sounding.fadingOut)
        hold(world, assets.sounds, track.sound);
    for (const StateLoop& loop : world.sounding.loops)
        hold(world, assets.sounds, loop.sound);
    for (const Stage& stage : world.stages) {
        holdScene(world, assets, stage.scene);
        for (const Slot slot : stage.turnOrder)
            hold(world, assets.sprites, world.cast.properties[slot].sprite());
        for (const Burst& burst : stage.effects.bursts)
            hold(world, assets.sprites, world.game->emitters[burst.emitter.index()].sprite);
        for (const ParticleStream& stream : stage.effects.streams)
            hold(world, assets.sprites, world.game->emitters[stream.emitter.index()].sprite);
    }
    keep(world, std::move(assets));
}

} // namespace footlight
