#include "engine/sim/space/tile_parts.h"

namespace footlight {

const TileSet& tileSetOf(const WorldState& world, Slot slot) {
    static const TileSet none;
    return tilesOf(world, slot) ? TileSet::of(spriteInfoOf(world, slot)) : none;
}

TileParts::TileParts(const WorldState& world, Slot layer, Point cell) {
    const PropertyRow& row = world.cast.properties[layer];
    const SpriteInfo& sprite = spriteInfoOf(world, layer);
    const Size size = sprite.sheet.frameSize;
    const Point corner = toPixel(Vec2{1.0 * cell.x * size.width, 1.0 * cell.y * size.height});
    const auto placed = [&](Rect part) { return placeBox(world, layer, part.moved(corner)).moved(row.position()); };
    const int number = tilesOf(world, layer)->at(cell);
    solidity = row.solidity();
    if (!sprite.tiles && number < TileCell::orientationStep) {
        parts[0] = {placed(sprite.box), layer, solidity == Solidity::Top};
        return;
    }
    const TileShape shape = TileShape::of(sprite, TileCell::of(number));
    const Tile& tile = TileSet::of(sprite)[TileCell::of(number).frame];
    solidity = tile.solidityIn(solidity);
    const bool topOnly = solidity == Solidity::Top;
    parts[0] = {placed(shape.box), layer, topOnly, Wedge::None, &tile};
    if (shape.wedge.empty())
        return;
    Obstacle& wedge = parts[1] = {placed(shape.wedge), layer, topOnly, Wedge::None, &tile};
    wedge.wedge = wedgeOf(wedge.box, placed(Rect::at(shape.rightAngle, {})).centre());
    // A one-way slope has no second floor inside it.
    if (topOnly && std::fabs(parts[0].box.top - wedge.box.bottom) <= contactSlack)
        parts[0].box = {};
}

} // namespace footlight
