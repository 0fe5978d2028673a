#include "editor/import/maps/tiled_tile_set.h"

#include "editor/formats/tiled_file.h"
#include "editor/import/maps/solidness.h"
#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/cues/player_names.h"
#include "engine/image/pixels.h"

#include <charconv>
#include <climits>

namespace footlight::importing {
namespace {

constexpr int side = limits::imageSide;

ColorKey keyOf(const Json& owner) {
    const std::optional<Color> color = tiledColor(owner["transparentcolor"]);
    return color ? ColorKey(*color) : ColorKey();
}

/// Before Tiled 1.2, JSON had it as the key.
int idOf(const Json& entry) {
    int id = 0;
    std::from_chars(entry.key.c_str(), entry.key.c_str() + entry.key.size(), id);
    return wholeIn(entry, "id", 0, INT_MAX, id);
}

} // namespace

TiledTileSet::TiledTileSet(MapDraft& map, const TiledProperties& properties, const std::filesystem::path& file,
                           const Json& json)
    : map_(map), file_(file), json_(json), name_(json["name"].textOr()),
      offset_{wholeIn(json["tileoffset"], "x", -side, side, 0), wholeIn(json["tileoffset"], "y", -side, side, 0)} {
    if (name_.empty())
        name_ = toText(file.stem());
    for (const Json& entry : json[tiledTilesKey].items)
        entries_[idOf(entry)] = &entry;
    if (json["image"]) {
        const int margin = wholeIn(json, "margin", 0, side, 0);
        const int spacing = wholeIn(json, "spacing", 0, side, 0);
        const Size cell{wholeIn(json, "tilewidth", 1, side), wholeIn(json, "tileheight", 1, side)};
        sheet_ = map.addSprite(name_, name_, {pictureOf(json)},
                               {.grid = {cell, {margin, margin}, {spacing, spacing}}, .key = keyOf(json)});
        sheetFrames_ = map.sprite(sheet_).sheet().frameCount();
    } else {
        readCollection();
    }
    for (const auto& [id, entry] : entries_)
        describe(id, *entry, properties);
    markPassableTiles();
    addTerrains(map, *this, json);
    if (!json["properties"].items.empty())
        map.note("The properties of tile sets are left out"_msg, name_);
}

Image TiledTileSet::pictureOf(const Json& owner) const {
    if (const Json& data = owner["imagedata"])
        return map_.decodePicture(required(decodeBase64(data.text), "a picture within it cannot be read"_msg));
    return map_.picture(file_, owner["image"].textOr());
}

void TiledTileSet::readCollection() {
    std::map<std::pair<int, int>, std::pair<std::vector<int>, std::vector<Image>>> bySize;
    for (const auto& [id, entry] : entries_) {
        if (!(*entry)["image"])
            continue;
        const Image whole = keyed(pictureOf(*entry), keyOf(*entry));
        const Rect part = Rect{wholeIn(*entry, "x", 0, side, 0), wholeIn(*entry, "y", 0, side, 0),
                               wholeIn(*entry, "width", 1, side, side), wholeIn(*entry, "height", 1, side, side)}
                              .intersected(Rect::at({}, whole.size));
        if (part.empty())
            refuseMap("it uses a part of '%1' that lies outside the picture"_msg((*entry)["image"].text));
        map_.countPixels(part.size());
        auto& [ids, pictures] = bySize[{part.width, part.height}];
        ids.push_back(id);
        pictures.push_back(cropped(whole, part));
    }
    for (auto& [size, tiles] : bySize) {
        auto& [ids, pictures] = tiles;
        const std::string id = name_ + '_' + std::to_string(size.first) + 'x' + std::to_string(size.second);
        const std::string alone = toText(toPath(entryOf(ids[0])["image"].text).stem());
        const std::string name = ids.size() == 1 && !alone.empty() ? alone : bySize.size() == 1 ? name_ : id;
        const int sprite = map_.addSprite(id, name, std::move(pictures), {});
        for (int frame = 0; const int tile : ids)
            collected_[tile] = {sprite, frame++};
    }
}

TiledTileSet::Tile TiledTileSet::tile(int id) const {
    if (id >= 0 && id < sheetFrames_)
        return {sheet_, id};
    const auto found = collected_.find(id);
    return found == collected_.end() ? Tile() : found->second;
}

const Json& TiledTileSet::entryOf(int id) const {
    static const Json none;
    const auto found = entries_.find(id);
    return found == entries_.end() ? none : *found->second;
}

Vec2 TiledTileSet::anchor() const {
    std::string_view word = json_["objectalignment"].textOr("unspecified");
    word = word == "unspecified" ? "bottomleft" : word;
    const auto shareOf = [](bool isFirst, bool isLast) { return isFirst ? 0 : isLast ? 1 : 0.5; };
    return {shareOf(word.ends_with("left"), word.ends_with("right")),
            shareOf(word.starts_with("top"), word.starts_with("bottom"))};
}

void TiledTileSet::describe(int id, const Json& entry, const TiledProperties& properties) {
    const auto [index, frame] = tile(id);
    const std::string title = name_ + ' ' + std::to_string(id);
    if (index < 0 || frame >= limits::describedTiles) {
        map_.note("What is said of tiles past the end of their picture, or past the limit, is left out"_msg, title);
        return;
    }
    MapSprite& sprite = map_.sprite(index);
    const std::string className = classOf(entry);
    Json values = properties.defaultsOf(className);
    overlay(values, properties.of(entry));
    Json tags = Json::list();
    if (!className.empty())
        tags.items.push_back(Json::ofText(asPlayerName(className)));
    for (const Json& value : values.items) {
        if (!value.is(Json::Kind::Boolean) && value.text != "true")
            map_.note("Tiles in layers keep only properties that are true or false, as tags"_msg, value.key);
        else if (!tellsSolidness(value) && value.booleanOr(true))
            tags.items.push_back(Json::ofText(asPlayerName(value.key)));
    }
    if (!tags.items.empty())
        sprite.describe(frame, "tags", std::move(tags));

    const Json& shapes = entry["objectgroup"]["objects"];
    Solidness solidness = solidnessOf(values, {className});
    if (!shapes.items.empty()) {
        const Solidness ofShape = solidnessOf(properties.of(shapes[0]), {classOf(shapes[0]), shapes[0]["name"].text});
        solidness = solidness == Solidness::Unsaid ? Solidness::Solid : solidness;
        solidness = ofShape == Solidness::Unsaid || solidness != Solidness::Solid ? solidness : ofShape;
        if (!addCollider(sprite, frame, shapes))
            map_.note("Collision shapes that are neither one box nor one slope become the box around them"_msg, title);
    }
    if (solidness != Solidness::Unsaid)
        sprite.describe(frame, "solid", solidJson(solidness));
    sprite.hasColliders |= stops(solidness);
    if (const double weight = numberIn(entry, "probability", 1); weight != 1)
        sprite.describe(frame, "weight", Json::ofNumber(std::max(weight, 0.0)));
    if (!entry["animation"].items.empty())
        animate(id, entry["animation"]);
}

void TiledTileSet::animate(int id, const Json& steps) {
    const Tile own = tile(id);
    MapAnimation animation{"tile_" + std::to_string(id)};
    for (const Json& step : steps.items) {
        const Tile shown = tile(wholeIn(step, "tileid", 0, INT_MAX));
        if (shown.sprite != own.sprite) {
            map_.note("Animations whose tiles are missing, or differ in size, are left out"_msg,
                      name_ + ' ' + std::to_string(id));
            return;
        }
        animation.frames.push_back(shown.frame);
        animation.milliseconds.push_back(wholeIn(step, "duration", 0, limits::coordinate));
    }
    MapSprite& sprite = map_.sprite(own.sprite);
    sprite.describe(own.frame, "animation", Json::ofText(animation.name));
    sprite.animations.push_back(std::move(animation));
}

/// In a solid layer, a tile is solid unless it says otherwise.
void TiledTileSet::markPassableTiles() {
    const auto mark = [&](Tile tile) {
        MapSprite& sprite = map_.sprite(tile.sprite);
        const auto described = sprite.tiles.find(tile.frame);
        if (!sprite.hasColliders || (described != sprite.tiles.end() && described->second["solid"]))
            return;
        if (tile.frame < limits::describedTiles)
            sprite.describe(tile.frame, "solid", solidJson(Solidness::Passable));
        else
            map_.note("Tiles past the limit on described tiles are solid"_msg, name_);
    };
    for (int frame = 0; frame < std::min(sheetFrames_, limits::describedTiles + 1); ++frame)
        mark({sheet_, frame});
    for (const auto& [id, tile] : collected_)
        mark(tile);
}

} // namespace footlight::importing
