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

} // namespace

std::shared_ptr<const SceneAssets> loadSceneAssets(const WorldState& world, SceneId scene) {
    const Game& game = *world.game;
    const auto assets = std::make_shared<SceneAssets>();
    assets->sprites.resize(game.sprites.size());
    assets->sounds.resize(game.project.items(FileKind::Sound).size());
    if (const BackgroundId background = game.scenes[scene.index()].background)
        assets->background = load(world, background);
    const SceneCode& code = world.code->scenes[scene.index()];
    if (world.staged) {
        for (const Casting& player : code.players) {
            if (const SpriteId sprite = player.properties.sprite(); sprite && !assets->sprites[sprite.index()])
                assets->sprites[sprite.index()] = load(world, sprite);
        }
        return assets;
    }
    for (const SpriteId sprite : code.sprites)
        assets->sprites[sprite.index()] = load(world, sprite);
    for (const SoundId sound : code.sounds)
        assets->sounds[sound.index()] = load(world, sound);
    if (log::enabled(log::Category::Assets, log::Level::Debug)) {
        log::write(log::Category::Assets, log::Level::Debug,
                   game.nameOf(scene) + " is loaded; assets in use: " + std::to_string(game.cache->size()));
    }
    return assets;
}

void needSprite(const WorldState& world, Stage& stage, SpriteId sprite) {
    if (stage.assets->sprites[sprite.index()])
        return;
    if (SharedSprite loaded = load(world, sprite)) {
        const auto assets = std::make_shared<SceneAssets>(*stage.assets);
        assets->sprites[sprite.index()] = std::move(loaded);
        stage.assets = assets;
    }
}

void needSound(const WorldState& world, Stage& stage, SoundId sound) {
    if (stage.assets->sounds[sound.index()])
        return;
    const auto assets = std::make_shared<SceneAssets>(*stage.assets);
    assets->sounds[sound.index()] = load(world, sound);
    stage.assets = assets;
}

void loadDialogueFrame(WorldState& world) {
    if (const SpriteId frame = world.game->dialogue.frame)
        world.dialogueFrame = load(world, frame);
}

void setMusic(WorldState& world, SoundId music, double volume) {
    world.music = music ? load(world, music) : nullptr;
    world.soundtrack.music = music;
    world.soundtrack.musicVolume = volume;
}

} // namespace footlight
