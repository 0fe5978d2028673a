#pragma once

#include "engine/sim/runtime.h"

/// A damaged file is a fault in play, but is left out of a staged scene.
namespace footlight {

/// Gives a new world a place for each of the game's assets.
void prepareAssets(WorldState& world);
/// Adds all that a scene is known to use.
void loadSceneAssets(WorldState& world, SceneId scene);
/// Adds a sprite that has reached a scene through a variable or a traveller.
void needSprite(WorldState& world, SpriteId sprite);
void needSound(WorldState& world, SoundId sound);
/// Holds what the running scenes and their players use, from the world's present game, and lets go of the rest.
void renewAssets(WorldState& world);

} // namespace footlight
