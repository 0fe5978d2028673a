#pragma once

#include "engine/sim/runtime.h"

/// A damaged file is a fault in play, but is left out of a staged scene.
namespace footlight {

/// Loads all that a scene is known to use.
std::shared_ptr<const SceneAssets> loadSceneAssets(const WorldState& world, SceneId scene);
/// Loads a sprite that has reached a scene through a variable or a traveller.
void needSprite(const WorldState& world, Stage& stage, SpriteId sprite);
void needSound(const WorldState& world, Stage& stage, SoundId sound);
void loadDialogueFrame(WorldState& world);
void setMusic(WorldState& world, SoundId music, double volume);

} // namespace footlight
