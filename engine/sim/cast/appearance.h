#pragma once

#include "engine/sim/cast/looks.h"

/// Where a player's picture and box are. Drawing, clicks and contacts all ask here.
namespace footlight {

/// Null unless the player shows text.
inline const Caption* captionOf(const WorldState& world, Slot slot) {
    const Extras* extras = world.cast.extrasOf(slot);
    return extras && !extras->caption.markup.empty() ? &extras->caption : nullptr;
}

/// The player must show text.
const TextLayout& captionLayoutOf(const WorldState& world, Slot slot);

/// Null unless the player has tiles. Cell (0, 0) lies where a single frame would.
inline const TileMap* tilesOf(const WorldState& world, Slot slot) {
    const Extras* extras = world.cast.extrasOf(slot);
    return extras ? extras->tiles.get() : nullptr;
}

/// Whether it shows one frame of a sprite, with no look.
inline bool isPlainFrame(const WorldState& world, Slot slot) {
    const Extras* extras = world.cast.extrasOf(slot);
    return world.cast.properties[slot].sprite() &&
           !(extras && (extras->look || extras->tiles || !extras->caption.markup.empty()));
}

/// An empty one if the player has no sprite.
const SpriteInfo& spriteInfoOf(const WorldState& world, Slot slot);

/// Null if the player has no sprite, or one that could not be loaded.
inline const Sprite* spriteOf(const WorldState& world, const PropertyRow& row) {
    return row.sprite() ? world.assets->sprites[row.sprite().index()].get() : nullptr;
}

/// The scene's pixel at the screen's top left, for a player with this parallax.
inline Point viewCorner(const Stage& stage, double parallax) {
    return toPixel(stage.camera * parallax);
}

/// The scene's pixel at which its origin is drawn.
inline Point pixelOf(const WorldState& world, Slot slot) {
    return toPixel(world.cast.properties[slot].position()) + world.cast.nudges[slot];
}

/// In scene coordinates.
Placement placementOf(const WorldState& world, Slot slot);
/// Its frame, its shape, all of its tiles, or its text, in the picture's own pixels.
Rect pictureOf(const WorldState& world, Slot slot);
/// The scene's pixel from which it shines and gives off particles.
Point middleOfPicture(const WorldState& world, Slot slot);
/// What `clip`, a portal and its parent leave of the scene for it to be drawn in.
Rect clipOf(const WorldState& world, Slot slot);
bool covers(const WorldState& world, Slot slot, Point pixel);

/// A rectangle of its picture after flip and scale, from its origin.
Box placeBox(const WorldState& world, Slot slot, Rect part);
/// A box of its sprite's frame, as far from each edge of the stretched picture as it was from the frame's.
Rect stretchedBox(const WorldState& world, Slot slot, Rect box);
/// Its box as if it stood at (0, 0), which is free of the rounding that its position would bring.
Box shapeOf(const WorldState& world, Slot slot);
/// One for each player. It is quicker where neighbours are alike.
void readShapes(const WorldState& world, std::span<const Slot> players, Box* shapes);
Box boxOf(const WorldState& world, Slot slot);
/// A point of the scene, measured in the cells of a tile player. It is outside them all if they have no size.
Vec2 inCells(const WorldState& world, Slot slot, Vec2 point);
/// The cells of a tile player that an area of the scene may touch.
Rect cellsUnder(const WorldState& world, Slot slot, const Box& area);

} // namespace footlight
