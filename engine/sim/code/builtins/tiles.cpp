// Tiles and terrains.

#include "engine/cues/tiles/terrain_solver.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/code/calls.h"

namespace footlight {
namespace {

/// The terrain that argument 1 names, among those of the layer before the dot.
TerrainNumber terrainOf(const Call& call) {
    const Slot layer = call.player(0);
    const std::string& name = call.world.code->symbols[Symbol{call.whole(1)}];
    const TerrainNumber terrain = TileSet::of(spriteInfoOf(call.world, layer)).findTerrain(name);
    if (!tilesOf(call.world, layer))
        fault("'%1' has no tiles"_msg(nameOf(call.world, layer)));
    if (terrain == noTerrain)
        fault("the sprite of '%1' has no terrain '%2'"_msg(nameOf(call.world, layer), name));
    return terrain;
}

TerrainSolver solverFor(const Call& call, Joins joins) {
    const SpriteInfo& sprite = spriteInfoOf(call.world, call.player(0));
    call.runtime.spendSearches(TileSet::of(sprite).tiles.size());
    return {sprite, joins};
}

Joins joinsOf(const Call& call, TerrainNumber terrain) {
    return TileSet::of(spriteInfoOf(call.world, call.player(0))).terrain(terrain).joins;
}

void paintAt(const Call& call, Joins joins, TerrainNumber terrain, Vec2 point) {
    const Slot layer = call.player(0);
    const TerrainSolver solver = solverFor(call, joins);
    const Point spot = solver.spotAt(inCells(call.world, layer, point));
    const std::size_t count = tilesOf(call.world, layer)->cells.size();
    auto& tiles = call.runtime.change<TileMap>(call.world.cast.needExtras(layer).tiles, count);
    solver.paint({Rect::at({}, tiles.size), tiles.cells}, {&spot, 1}, terrain);
}

/// Of the layer's cell at a point.
TileCell cellAt(const Call& call, Vec2 point) {
    const Slot layer = call.player(0);
    const TileMap* tiles = tilesOf(call.world, layer);
    return tiles ? TileCell::of(tiles->at(toPixel(inCells(call.world, layer, point)))) : TileCell();
}

} // namespace

double builtin::tileAt(const Call& call) {
    return cellAt(call, call.point(1)).frame;
}

void builtin::setTile(const Call& call) {
    const Orientation flips{call.number(4) != 0, call.number(5) != 0};
    const Orientation way = call.number(6) != 0 ? flips.then(Orientation::clockwise()) : flips;
    footlight::setTile(call.runtime, call.player(0), toPixel(call.point(1)), call.number(3), way);
}

void builtin::build(const Call& call) {
    const TerrainNumber terrain = terrainOf(call);
    paintAt(call, joinsOf(call, terrain), terrain, call.point(2));
}

void builtin::dig(const Call& call) {
    const Vec2 point = call.point(1);
    const int frame = cellAt(call, point).frame;
    const Tile& tile = TileSet::of(spriteInfoOf(call.world, call.player(0)))[frame];
    if (!tile.terrains.empty())
        paintAt(call, joinsOf(call, tile.terrains.front()), noTerrain, point);
    else if (frame >= 0)
        footlight::setTile(call.runtime, call.player(0), toPixel(inCells(call.world, call.player(0), point)), -1);
}

bool builtin::hasTerrain(const Call& call) {
    const TerrainNumber terrain = terrainOf(call);
    const Slot layer = call.player(0);
    const TerrainSolver solver(spriteInfoOf(call.world, layer), joinsOf(call, terrain));
    const TileMap& tiles = *tilesOf(call.world, layer);
    const Point spot = solver.spotAt(inCells(call.world, layer, call.point(2)));
    return solver.terrainAt(Rect::at({}, tiles.size), tiles.cells, spot) == terrain;
}

} // namespace footlight
