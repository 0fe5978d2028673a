#include "editor/formats/tiled_file.h"
#include "editor/import/maps/tiled_reader.h"
#include "engine/base/limits.h"

namespace footlight::importing {

TiledReader::Cells TiledReader::cellsOf(const MapThing& layer, const Json& json) {
    const int farthest = limits::coordinate / 4 / std::max(grid_.width, grid_.height);
    const auto read = [&](const Json& part) {
        const Rect bounds{wholeIn(part, "x", -farthest, farthest, 0), wholeIn(part, "y", -farthest, farthest, 0),
                          wholeIn(part, "width", 1, farthest), wholeIn(part, "height", 1, farthest)};
        map_.countCells(bounds.size().area());
        return Cells{bounds, required(readTiledCells(part["data"], json["encoding"].textOr(),
                                                     json["compression"].textOr(), bounds.size().area()),
                                      "its layer '%1' cannot be read"_msg(layer.name))};
    };
    if (!json["chunks"] && !truthIn(json_, "infinite"))
        return read(json);
    // Chunks are mostly empty at the edges of what is painted.
    std::vector<std::pair<Point, std::uint32_t>> filled;
    Cells all;
    for (const Json& part : json["chunks"].items) {
        const auto [bounds, ids] = read(part);
        for (int i = 0; i < std::ssize(ids); ++i) {
            if (ids[i] == 0)
                continue;
            const Point at = bounds.corner() + Point{i % bounds.width, i / bounds.width};
            filled.emplace_back(at, ids[i]);
            all.bounds = all.bounds.united(Rect::at(at, {1, 1}));
        }
    }
    if (all.bounds.size().area() > limits::tiles)
        refuseMap("a layer has more than the limit of %1 tiles"_msg(limits::tiles));
    all.ids.resize(all.bounds.size().area());
    for (const auto& [at, id] : filled)
        all.ids[offsetIn(all.bounds, at)] = id;
    return all;
}

void TiledReader::addTileLayer(const MapThing& layer, const Json& json) {
    const Cells cells = cellsOf(layer, json);
    painted_ = painted_.united(cells.bounds);
    std::optional<Point> offset;
    bool isOnGrid = true;
    std::uint32_t last = 0;
    for (const std::uint32_t id : cells.ids) {
        if (id == 0 || std::exchange(last, id) == id)
            continue;
        const Found found = find(sets_, id);
        if (!found.set) {
            map_.note("Tiles that no tile set has are left out"_msg, layer.name);
            continue;
        }
        const Size frame = map_.sprite(found.tile.sprite).frameSize;
        offset = offset.value_or(found.set->offset());
        isOnGrid = isOnGrid && frame == grid_ && offset == found.set->offset();
        if (frame.width != frame.height && orientationOf(id).transposed)
            map_.note("Tiles that are not square cannot be turned"_msg, layer.name);
        if (frame != grid_ && found.set->fillsCells())
            map_.note("Tiles keep their own size, and do not take the grid's"_msg, found.set->name());
    }
    const std::vector<TilePatch> patches =
        isOnGrid ? patchesOnGrid(cells, offset.value_or(Point())) : pileUp(map_, looseTiles(cells), grid_);
    scene_.addTiles(layer, patches, solidnessOf(layer.properties, {layer.kind, layer.name}));
}

std::vector<TilePatch> TiledReader::patchesOnGrid(const Cells& cells, Point offset) {
    const Point corner = offset + Point{cells.bounds.x * grid_.width, cells.bounds.y * grid_.height};
    std::vector<TilePatch> patches;
    std::map<int, std::size_t> patchOfSprite;
    for (std::size_t i = 0; i < cells.ids.size(); ++i) {
        const std::uint32_t id = cells.ids[i];
        const Found found = id == 0 ? Found() : find(sets_, id);
        if (!found.set)
            continue;
        const auto [patch, isNew] = patchOfSprite.try_emplace(found.tile.sprite, patches.size());
        if (isNew)
            patches.push_back(emptyPatch(map_, found.tile.sprite, corner, cells.bounds.size()));
        patches[patch->second].cells[i] = TileCell{found.tile.frame, orientationOf(id).fitting(grid_)}.number();
    }
    std::ranges::sort(patches, {}, &TilePatch::sprite);
    return patches;
}

std::vector<LooseTile> TiledReader::looseTiles(const Cells& cells) {
    const std::string_view order = json_["renderorder"].textOr("right-down");
    const Orientation reading{.flipX = order.starts_with("left"), .flipY = order.ends_with("up")};
    const Rect bounds = cells.bounds;
    std::vector<LooseTile> tiles;
    for (int i = 0; i < std::ssize(cells.ids); ++i) {
        const Point at = bounds.corner() + reading.applied(Point{i % bounds.width, i / bounds.width}, bounds.size());
        const std::uint32_t id = cells.ids[offsetIn(bounds, at)];
        const Found found = find(sets_, id);
        if (!found.set)
            continue;
        const auto [sprite, frame] = found.tile;
        const Size size = map_.sprite(sprite).frameSize;
        // A tile stands on the bottom left corner of its cell.
        const Point corner{at.x * grid_.width, (at.y + 1) * grid_.height - size.height};
        tiles.push_back(
            {sprite, TileCell{frame, orientationOf(id).fitting(size)}.number(), corner + found.set->offset()});
    }
    return tiles;
}

} // namespace footlight::importing
