#pragma once

#include "engine/cues/game.h"
#include "engine/cues/tiles/terrain.h"
#include "engine/project/properties.h"

namespace footlight {

/// A floor's height above its cell's bottom, at the left and right edges.
struct Slope {
    int left = 0;
    int right = 0;

    friend bool operator==(Slope, Slope) = default;
};

/// What a sprite says of one of its frames as a tile.
struct Tile {
    int frame = TileCell::empty;
    std::optional<Solidity> solid{};
    std::optional<Rect> box{};
    std::optional<Slope> slope{};
    std::vector<std::string> tagNames{};
    std::vector<Symbol> tags{}; ///< Only in a compiled game.
    int animation = -1;         ///< Among its sprite's.
    double weight = 1;
    bool made = false; ///< The editor puts it together from other tiles of its terrain.
    /// By `Joins`. A blank one is the tile that shows where its terrain is not.
    std::array<std::optional<TerrainPattern>, joinsWords.size()> patterns{};
    std::vector<TerrainNumber> terrains{}; ///< Those that it belongs to.

    const std::optional<TerrainPattern>& pattern(Joins joins) const { return patterns[static_cast<int>(joins)]; }
    bool hasTag(Symbol tag) const { return std::ranges::count(tags, tag) > 0; }
    bool belongsTo(TerrainNumber terrain) const { return std::ranges::count(terrains, terrain) > 0; }
    /// In a layer that is this solid.
    Solidity solidityIn(Solidity layer) const { return layer == Solidity::None ? layer : solid.value_or(layer); }
};

struct Terrain {
    std::string name{};
    Symbol symbol{}; ///< Only in a compiled game.
    Joins joins = Joins::Both;
    bool flips = false;
    bool turns = false;
};

/// A sprite's `tiles` and `terrains`.
struct TileSet {
    std::vector<Tile> tiles{};       ///< Those that are described, in the file's order.
    std::vector<int> indexOfFrame{}; ///< Into `tiles`, or -1.
    std::vector<Terrain> terrains{};
    std::vector<Symbol> tags{}; ///< Those of all tiles, each once.
    bool hasSlopes = false;
    bool hasAnimations = false;

    /// That of a sprite, which may be empty.
    static const TileSet& of(const SpriteInfo& sprite);
    /// A plain one if the frame is not described.
    const Tile& operator[](int frame) const;
    const Terrain& terrain(TerrainNumber number) const { return terrains[number - 1]; }
    /// `noTerrain` if it has none of that name.
    TerrainNumber findTerrain(std::string_view name) const;
};

/// The corner of its box that a right triangle fills.
enum class Wedge : std::uint8_t { None, BottomLeft, BottomRight, TopLeft, TopRight };

/// Of a box, or of the wedge in it, clockwise.
std::vector<Vec2> cornersOf(const Box& box, Wedge wedge);
/// For a triangle with its right angle at this corner of a box. It is None if that would be too steep to walk up.
Wedge wedgeOf(const Box& box, Vec2 rightAngle);

/// A slope that is steeper than this cannot be walked up, and counts as its box.
inline constexpr int steepestSlope = 4;

/// What a cell collides by, in the pixels of a frame. Either part may be empty.
struct TileShape {
    Rect box{};
    Rect wedge{};       ///< Around a right triangle.
    Point rightAngle{}; ///< Of that triangle.

    static TileShape of(const SpriteInfo& sprite, TileCell cell);
};

/// The frame that a tile shows at a tick.
int shownFrame(const SpriteInfo& sprite, int frame, int tick);

} // namespace footlight
