#pragma once

#include "editor/import/maps/scene_draft.h"
#include "editor/import/maps/tiled_tile_set.h"
#include "engine/image/tile_cell.h"

namespace footlight::importing {

/// Makes a scene of one of Tiled's maps.
class TiledReader {
public:
    TiledReader(MapDraft& map, const std::filesystem::path& path, const Json& json);

    void read();

private:
    /// By the first of their global ids.
    using TileSets = std::map<std::uint32_t, const TiledTileSet*>;
    /// What a global id stands for.
    struct Found {
        const TiledTileSet* set = nullptr; ///< Null if there is no such tile.
        int id = 0;
        TiledTileSet::Tile tile{};
    };
    struct Cells {
        Rect bounds{};
        std::vector<std::uint32_t> ids{};
    };

    void addTileSet(TileSets& sets, const std::filesystem::path& file, const Json& json);
    static Found find(const TileSets& sets, std::uint32_t globalId);
    static Orientation orientationOf(std::uint32_t globalId);
    void addLayers(const Json& layers, const LayerLook& outer);
    LayerLook lookOf(const Json& layer, const LayerLook& outer);
    void addImageLayer(const MapThing& layer, const Json& json);

    // tiled_layers.cpp
    Cells cellsOf(const MapThing& layer, const Json& json);
    void addTileLayer(const MapThing& layer, const Json& json);
    std::vector<TilePatch> patchesOnGrid(const Cells& cells, Point offset);
    std::vector<LooseTile> looseTiles(const Cells& cells);

    // tiled_objects.cpp
    void addObjectLayer(const MapThing& layer, const Json& json);
    void addObject(const MapThing& layer, const Json& own);
    void addTileObject(const MapThing& thing, const Json& object, const Found& found, Orientation orientation);
    void addText(MapThing thing, const Json& object);
    void addShape(MapThing thing, const Json& object);

    MapDraft& map_;
    std::filesystem::path path_;
    const Json& json_;
    Size grid_;
    TiledProperties properties_;
    SceneDraft scene_;
    std::map<const Json*, TiledTileSet> allSets_;
    TileSets sets_;
    Rect painted_; ///< In cells.
    int unnumbered_ = 0;
};

} // namespace footlight::importing
