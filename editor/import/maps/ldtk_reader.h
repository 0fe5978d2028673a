#pragma once

#include "editor/import/maps/scene_draft.h"

namespace footlight::importing {

/// Makes a scene of each level of an LDtk project.
class LdtkReader {
public:
    LdtkReader(MapDraft& map, std::filesystem::path path, const Json& json);

    void read();

private:
    /// Of a layer, a tile set or an entity. Missing if there is none.
    const Json& definitionOf(const Json& uid) const;
    void addTileSet(const Json& definition);
    void addLevel(const Json& listed);
    void addBackground(SceneDraft& scene, const Json& level);
    void addPortals(SceneDraft& scene, const Json& level);
    void addLayer(SceneDraft& scene, const Json& json);
    std::vector<TilePatch> patchesOf(const MapThing& layer, const Json& json, const Json& tiles);
    void addIntGrid(SceneDraft& scene, MapThing layer, const Json& json);
    int spriteOfIntGrid(const Json& definition, int grid);

    // ldtk_entities.cpp
    void addEntity(SceneDraft& scene, const MapThing& layer, const Json& json, int grid);
    /// False if its tile is no part of the project.
    bool addPicturedEntity(SceneDraft& scene, const MapThing& thing, const Json& json, Box box);
    /// `grid` and `offset` are of the layer whose cells its points count.
    Json fieldsOf(const Json& owner, int grid, Vec2 offset);

    MapDraft& map_;
    std::filesystem::path path_;
    const Json& json_;
    std::map<int, const Json*> definitions_;
    std::map<int, int> sprites_; ///< By the uid of a tile set, or of a layer that is an int grid.
    std::map<std::string, const Json*> levels_;
};

} // namespace footlight::importing
