#include "editor/import/maps/tiled_reader.h"

#include "engine/base/limits.h"

#include <climits>

namespace footlight::importing {
namespace {

constexpr std::uint32_t idBits = 0x0FFF'FFFF;

std::uint8_t multiplied(int a, int b) {
    return static_cast<std::uint8_t>((a * b + 127) / 255);
}

} // namespace

TiledReader::TiledReader(MapDraft& map, const std::filesystem::path& path, const Json& json)
    : map_(map), path_(path), json_(json),
      grid_{wholeIn(json, "tilewidth", 1, limits::imageSide), wholeIn(json, "tileheight", 1, limits::imageSide)},
      properties_(map, path), scene_(map) {}

void TiledReader::read() {
    for (const Json& set : json_["tilesets"].items)
        addTileSet(sets_, path_, set);
    addLayers(json_["layers"], {});
    if (numberIn(json_, "parallaxoriginx") != 0 || numberIn(json_, "parallaxoriginy") != 0)
        map_.note("Parallax counts from the scene's top left, and not from the map's own origin"_msg, "parallaxorigin");

    const int farthest = limits::coordinate / std::max(grid_.width, grid_.height);
    Rect cells = painted_;
    if (!truthIn(json_, "infinite") || cells.empty())
        cells = {0, 0, wholeIn(json_, "width", 1, farthest), wholeIn(json_, "height", 1, farthest)};
    MapThing whole{.properties = properties_.defaultsOf(json_["class"].textOr())};
    overlay(whole.properties, properties_.of(json_));
    scene_.finish(
        whole, {cells.x * grid_.width, cells.y * grid_.height, cells.width * grid_.width, cells.height * grid_.height},
        tiledColor(json_["backgroundcolor"]));
}

void TiledReader::addTileSet(TileSets& sets, const std::filesystem::path& file, const Json& json) {
    const MapDraft::File* own = json["source"] ? &map_.open(file, json["source"].textOr()) : nullptr;
    if (own && !own->json["tilewidth"])
        refuseMap("its file '%1' is not a tile set"_msg(json["source"].text));
    const Json& set = own ? own->json : json;
    sets[wholeIn(json, "firstgid", 1, idBits)] =
        &allSets_.try_emplace(&set, map_, properties_, own ? own->path : file, set).first->second;
}

TiledReader::Found TiledReader::find(const TileSets& sets, std::uint32_t globalId) {
    const auto next = sets.upper_bound(globalId & idBits);
    if (next == sets.begin())
        return {};
    const auto [first, set] = *std::prev(next);
    const auto id = static_cast<int>((globalId & idBits) - first);
    const TiledTileSet::Tile tile = set->tile(id);
    return {tile.sprite < 0 ? nullptr : set, id, tile};
}

Orientation TiledReader::orientationOf(std::uint32_t globalId) {
    return {(globalId >> 31 & 1) != 0, (globalId >> 30 & 1) != 0, (globalId >> 29 & 1) != 0};
}

LayerLook TiledReader::lookOf(const Json& layer, const LayerLook& outer) {
    const Color tint = tiledColor(layer["tintcolor"]).value_or(LayerLook().tint);
    const double parallax = numberIn(layer, "parallaxx", 1);
    if (parallax != numberIn(layer, "parallaxy", 1))
        map_.note("Layers have one parallax, which is the horizontal one"_msg, layer["name"].text);
    if (layer["mode"].textOr("normal") != "normal")
        map_.note("The blend modes of layers are left out"_msg, layer["name"].text);
    return {outer.offset + Vec2{numberIn(layer, "offsetx"), numberIn(layer, "offsety")},
            outer.opacity * std::clamp(numberIn(layer, "opacity", 1), 0.0, 1.0) * tint.a / 255,
            {multiplied(tint.r, outer.tint.r), multiplied(tint.g, outer.tint.g), multiplied(tint.b, outer.tint.b)},
            std::clamp<double>(outer.parallax * parallax, -limits::coordinate, limits::coordinate),
            outer.visible && truthIn(layer, "visible", true)};
}

void TiledReader::addLayers(const Json& layers, const LayerLook& outer) {
    for (const Json& json : layers.items) {
        const std::string name(json["name"].textOr().empty() ? "layer" : json["name"].textOr());
        const std::string id = json["id"] ? std::to_string(wholeIn(json, "id", 0, INT_MAX)) : name;
        MapThing layer{"layer " + id, name, json["class"].text, properties_.defaultsOf(json["class"].textOr()),
                       lookOf(json, outer)};
        overlay(layer.properties, properties_.of(json));
        const std::string_view type = json["type"].textOr();
        if (type == "tilelayer") {
            addTileLayer(layer, json);
        } else if (type == "imagelayer") {
            addImageLayer(layer, json);
        } else if (type == "objectgroup") {
            addObjectLayer(layer, json);
        } else if (type == "group") {
            if (!layer.properties.items.empty())
                map_.note("The properties of groups are left out"_msg, name);
            addLayers(json["layers"], layer.look);
        } else {
            map_.note("Layers of unknown kinds are left out"_msg, name);
        }
    }
}

void TiledReader::addImageLayer(const MapThing& layer, const Json& json) {
    if (json["image"].textOr().empty()) {
        map_.note("Image layers that name no file are left out"_msg, layer.name);
        return;
    }
    const std::optional<Color> clear = tiledColor(json["transparentcolor"]);
    const int sprite = map_.spriteOfPicture(path_, json["image"].text, {}, {}, clear ? ColorKey(*clear) : ColorKey());
    Json values = Json::object().set("sprite", Json::ofText(map_.sprite(sprite).id));
    if (truthIn(json, "repeatx"))
        values.set("repeat_x", Json::ofBoolean(true));
    if (truthIn(json, "repeaty"))
        values.set("repeat_y", Json::ofBoolean(true));
    scene_.addPlayer(layer, {numberIn(json, "x"), numberIn(json, "y")}, values);
}

void readTiledMap(MapDraft& map, const std::filesystem::path& path, const Json& json) {
    if (const std::string_view orientation = json["orientation"].textOr("orthogonal"); orientation != "orthogonal")
        refuseMap("this map is %1, and only orthogonal maps can be imported"_msg(orientation));
    TiledReader(map, path, json).read();
}

} // namespace footlight::importing
