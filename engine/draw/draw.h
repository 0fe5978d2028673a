#pragma once

#include "engine/draw/frame.h"
#include "engine/sim/world.h"

namespace footlight {

/// Draws what the game's screen shows. The frame takes the game's size.
void draw(const World& world, Frame& frame);

enum class Darkness : std::uint8_t { Shown, Hidden };

/// Draws part of the scene for an editor: `corner` is the scene's pixel at the frame's top left, the frame keeps its
/// size, and there is no parallax, fade or dialogue.
void drawScene(const World& world, Point corner, Frame& frame, Darkness darkness = Darkness::Shown);

/// The same over what the frame shows, as when the scene is open on top of another.
void drawSceneOver(const World& world, Point corner, Frame& frame, Darkness darkness = Darkness::Shown);

/// Draws one player over a frame, visible or not. `corner` is as for `drawScene`.
void drawPlayer(const World& world, PlayerId player, Point corner, double opacity, Frame& frame);

} // namespace footlight
