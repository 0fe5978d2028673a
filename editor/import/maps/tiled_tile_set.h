#pragma once

#include "editor/import/maps/tiled_properties.h"

namespace footlight::importing {

/// One of Tiled's tile sets, as sprites. A collection of images makes one for each size that it has.
class TiledTileSet {
public:
    /// `file` is the one that `json` is in, and both must outlive this.
    TiledTileSet(MapDraft& map, const TiledProperties& properties, const std::filesystem::path& file, const Json& json);

    struct Tile {
        int sprite = -1; ///< -1 if there is no such tile.
        int frame = 0;
    };
    Tile tile(int id) const;
    /// What the set says of a tile; Missing if nothing.
    const Json& entryOf(int id) const;
    const std::string& name() const { return name_; }
    Point offset() const { return offset_; }
    /// The point of a tile that stands at an object's place, in shares of its size.
    Vec2 anchor() const;
    /// Its tiles are drawn as large as the map's cells.
    bool fillsCells() const { return json_["tilerendersize"].textOr() == "grid"; }

private:
    Image pictureOf(const Json& owner) const;
    void readCollection();
    void describe(int id, const Json& entry, const TiledProperties& properties);
    void animate(int id, const Json& steps);
    void markPassableTiles();

    MapDraft& map_;
    std::filesystem::path file_;
    const Json& json_;
    std::string name_;
    Point offset_;
    int sheet_ = -1; ///< The sprite, unless it is a collection.
    int sheetFrames_ = 0;
    std::map<int, Tile> collected_;
    std::map<int, const Json*> entries_;
};

/// Gives a tile its `box` or its `slope`, from the objects of Tiled's collision editor. False if they are not exact.
bool addCollider(MapSprite& sprite, int frame, const Json& objects);
/// From Wang sets, and from the terrains that Tiled had before 1.5.
void addTerrains(MapDraft& map, const TiledTileSet& set, const Json& json);

/// An object's corners or points, where they are once it is turned.
std::vector<Vec2> outlineOf(const Json& object);
Box boundsOf(std::span<const Vec2> points);
/// Whether that outline is an upright rectangle.
bool isBox(const Json& object);
Vec2 turned(Vec2 point, double degrees);

} // namespace footlight::importing
