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

/// Makes the slices give the sprite's own origin, box and middle.
void followGeometry(std::vector<layers::Slice>& slices, const SpriteInfo& info);

} // namespace footlight::importing
