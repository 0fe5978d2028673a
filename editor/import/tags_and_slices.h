#pragma once

#include "editor/formats/artwork.h"
#include "engine/cues/game.h"

/// What Aseprite calls tags, a game calls animations. Its slices give a sprite's origin and box.
namespace footlight::importing {

/// The tag that plays the same frames; nothing if they are no run, forward, backward or to and fro.
std::optional<layers::Tag> tagOf(const Animation& animation);
int ticksOf(int milliseconds, double tickRate);

/// Gives the layers the tags and times of `after`. Tags that are of no animation of `before` stay.
void followAnimations(layers::Stack& stack, std::span<const Animation> before, std::span<const Animation> after,
                      double tickRate);

/// From the first slice that has a pivot.
std::optional<Point> originIn(std::span<const layers::Slice> slices);
/// From a slice called "box", "hitbox" or "collision".
std::optional<Rect> boxIn(std::span<const layers::Slice> slices);
/// Makes those two give the sprite's own.
void followGeometry(std::vector<layers::Slice>& slices, const SpriteInfo& info);

} // namespace footlight::importing
