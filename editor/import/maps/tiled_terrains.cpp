#include "editor/formats/tiled_file.h"
#include "editor/import/maps/tiled_tile_set.h"
#include "engine/base/limits.h"

#include <climits>

namespace footlight::importing {
namespace {

/// A colour from 1, or 0, for each side and corner: clockwise from the top.
using WangId = std::array<int, 8>;
/// Where those are in a pattern such as "##./##./...".
constexpr std::array placesInPattern{1, 2, 6, 10, 9, 8, 4, 0};

struct WangSet {
    std::string name{};
    std::vector<std::string> colors{};
    std::map<int, WangId> tiles{};
};

/// What it says of itself came with Tiled 1.5, so this goes by what its tiles use.
std::string_view joinsOf(const WangSet& set, std::string_view type) {
    std::array<bool, 2> used{type == "mixed", type == "mixed"};
    for (const auto& [tile, id] : set.tiles) {
        for (std::size_t i = 0; i < id.size(); ++i)
            used[i % 2] |= id[i] > 0;
    }
    return used[0] && used[1] ? "both" : used[0] ? "edges" : "corners";
}

class TerrainWriter {
public:
    TerrainWriter(MapDraft& map, const TiledTileSet& tiles, const Json& transformations)
        : map_(map), tiles_(tiles), turns_(truthIn(transformations, "rotate")),
          flips_(truthIn(transformations, "hflip") && truthIn(transformations, "vflip")) {
        if (truthIn(transformations, "hflip") != truthIn(transformations, "vflip"))
            map.note("Terrains that may flip only one way do not flip"_msg, tiles.name());
    }

    void add(const WangSet& set, std::string_view type) {
        const std::string_view joins = joinsOf(set, type);
        const int index = set.tiles.empty() ? -1 : tiles_.tile(set.tiles.begin()->first).sprite;
        const auto fits = [&](const auto& tile) {
            const auto [sprite, frame] = tiles_.tile(tile.first);
            return sprite == index && frame < limits::describedTiles && !claimed_.contains({joins, tile.first});
        };
        if (index < 0 || !std::ranges::all_of(set.tiles, fits) ||
            map_.sprite(index).terrains.items.size() + set.colors.size() > limits::terrains) {
            map_.note(
                "Terrain sets that are empty, too large, or share tiles with another of their kind are left out"_msg,
                set.name);
            return;
        }
        MapSprite& sprite = map_.sprite(index);
        std::vector<std::string> names;
        for (const std::string& color : set.colors)
            addMember(sprite.terrains, names.emplace_back(names_.take(color.empty() ? set.name : color)),
                      terrainOf(joins));
        for (const auto& [tile, id] : set.tiles) {
            claimed_.emplace(joins, tile);
            addPatterns(sprite, tiles_.tile(tile).frame, id, names);
        }
    }

private:
    Json terrainOf(std::string_view joins) const {
        Json terrain = Json::object().set("joins", Json::ofText(joins));
        if (flips_)
            terrain.set("flips", Json::ofBoolean(true));
        if (turns_)
            terrain.set("turns", Json::ofBoolean(true));
        return terrain;
    }

    static void addPatterns(MapSprite& sprite, int frame, const WangId& id, std::span<const std::string> names) {
        const Json& before = sprite.tiles.try_emplace(frame, Json::object()).first->second["terrains"];
        Json patterns = before ? before : Json::object();
        for (std::size_t i = 0; i < id.size(); ++i) {
            if (id[i] < 1 || id[i] > std::ssize(names))
                continue;
            std::string pattern(patterns[names[id[i] - 1]].textOr(".../.../..."));
            pattern[placesInPattern[i]] = '#';
            patterns.set(names[id[i] - 1], Json::ofText(pattern));
        }
        sprite.describe(frame, "terrains", std::move(patterns));
    }

    MapDraft& map_;
    const TiledTileSet& tiles_;
    bool turns_;
    bool flips_;
    NamePool names_;
    std::set<std::pair<std::string_view, int>> claimed_;
};

} // namespace

void addTerrains(MapDraft& map, const TiledTileSet& set, const Json& json) {
    TerrainWriter writer(map, set, json["transformations"]);
    for (const Json& given : json["wangsets"].items) {
        WangSet wang{std::string(given["name"].textOr().empty() ? set.name() : given["name"].text)};
        for (const Json& color : given["colors"].items) {
            wang.colors.push_back(color["name"].text);
            if (numberIn(color, "probability", 1) != 1)
                map.note("The probabilities of terrains are left out, but not those of their tiles"_msg, wang.name);
        }
        for (const Json& tile : given["wangtiles"].items) {
            WangId& id = wang.tiles[wholeIn(tile, "tileid", 0, INT_MAX)];
            for (std::size_t i = 0; i < id.size(); ++i)
                id[i] = tile["wangid"][i].integerOr(0);
        }
        if (wang.colors.empty() && !wang.tiles.empty())
            map.note("Wang sets from before Tiled 1.5 are left out until they are saved again"_msg, wang.name);
        else
            writer.add(wang, given["type"].textOr());
    }
    WangSet older{set.name()};
    for (const Json& terrain : json["terrains"].items)
        older.colors.push_back(terrain["name"].text);
    for (const Json& tile : json[tiledTilesKey].items) {
        const auto colorAt = [&](int corner) {
            return std::min(tile["terrain"][corner].integerOr(-1), INT_MAX - 1) + 1;
        };
        if (tile["terrain"] && tile["id"])
            older.tiles[wholeIn(tile, "id", 0, INT_MAX)] = {0, colorAt(1), 0, colorAt(3), 0, colorAt(2), 0, colorAt(0)};
    }
    if (!older.colors.empty())
        writer.add(older, "corner");
}

} // namespace footlight::importing
