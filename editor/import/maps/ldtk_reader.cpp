#include "editor/import/maps/ldtk_reader.h"

#include "engine/base/limits.h"
#include "engine/cues/player_names.h"
#include "engine/image/pixels.h"
#include "engine/image/tile_cell.h"

#include <ranges>

namespace footlight::importing {
namespace {

constexpr int side = limits::imageSide;
constexpr int farthest = limits::coordinate / 4;
constexpr int portalDepth = 16;

/// Before LDtk 1.0 there were only numbers.
std::string idOf(const Json& thing, const char* key, const char* numberKey) {
    return thing[key].is(Json::Kind::Text) ? thing[key].text : std::to_string(thing[numberKey].integerOr(0));
}

Rect worldAreaOf(const Json& level) {
    return {wholeIn(level, "worldX", -farthest, farthest, 0), wholeIn(level, "worldY", -farthest, farthest, 0),
            wholeIn(level, "pxWid", 1, farthest), wholeIn(level, "pxHei", 1, farthest)};
}

std::string portalTo(const Json& level) {
    return "to_" + level["identifier"].text;
}

void addTag(MapSprite& sprite, int frame, std::string_view tag) {
    if (tag.empty() || frame < 0 || frame >= std::min(sprite.sheet().frameCount(), limits::describedTiles))
        return;
    const Json& before = sprite.tiles.try_emplace(frame, Json::object()).first->second["tags"];
    Json tags = before ? before : Json::list();
    tags.items.push_back(Json::ofText(asPlayerName(tag)));
    sprite.describe(frame, "tags", std::move(tags));
}

} // namespace

LdtkReader::LdtkReader(MapDraft& map, std::filesystem::path path, const Json& json)
    : map_(map), path_(std::move(path)), json_(json) {
    for (const char* kind : {"layers", "tilesets", "entities"}) {
        for (const Json& definition : json["defs"][kind].items)
            definitions_[definition["uid"].integerOr(0)] = &definition;
    }
}

const Json& LdtkReader::definitionOf(const Json& uid) const {
    static const Json none;
    const auto found = definitions_.find(uid.integerOr(-1));
    return found == definitions_.end() ? none : *found->second;
}

void LdtkReader::read() {
    for (const Json& set : json_["defs"]["tilesets"].items)
        addTileSet(set);
    std::vector<const Json*> worlds{&json_};
    for (const Json& world : json_["worlds"].items)
        worlds.push_back(&world);
    std::vector<const Json*> inOrder;
    for (const Json* world : worlds) {
        for (const Json& level : (*world)["levels"].items) {
            if (!levels_.try_emplace(idOf(level, "iid", "uid"), &level).second || level["identifier"].text.empty())
                refuseMap("each level must have an id of its own, and a name"_msg);
            inOrder.push_back(&level);
        }
    }
    for (const Json* level : inOrder)
        addLevel(*level);
}

void LdtkReader::addTileSet(const Json& definition) {
    if (!definition["relPath"].is(Json::Kind::Text))
        return;
    const std::string& name = definition["identifier"].text;
    const int grid = wholeIn(definition, "tileGridSize", 1, side);
    const int margin = wholeIn(definition, "padding", 0, side, 0);
    const int spacing = wholeIn(definition, "spacing", 0, side, 0);
    const int index = map_.addSprite(name, name, {map_.picture(path_, definition["relPath"].text)},
                                     {{{grid, grid}, {margin, margin}, {spacing, spacing}}});
    sprites_[definition["uid"].integerOr(0)] = index;
    MapSprite& sprite = map_.sprite(index);
    // LDtk also counts a last column that is cut short.
    const int columns = sprite.sheet().columns();
    const int ownColumns = wholeIn(definition, "__cWid", 1, side, columns);
    for (const Json& tag : definition["enumTags"].items) {
        for (const Json& tile : tag["tileIds"].items) {
            if (const int id = tile.integerOr(-1); id >= 0 && id % ownColumns < columns && id / ownColumns < side)
                addTag(sprite, id / ownColumns * columns + id % ownColumns, tag["enumValueId"].textOr());
        }
    }
    if (!definition["customData"].items.empty())
        map_.note("The custom data of tiles is left out"_msg, name);
}

void LdtkReader::addLevel(const Json& listed) {
    const Json& file = listed["externalRelPath"];
    const Json& level = file.is(Json::Kind::Text) ? map_.open(path_, file.text).json : listed;
    if (!level["layerInstances"].is(Json::Kind::List))
        refuseMap("its level '%1' has no list of layers"_msg(listed["identifier"].text));
    SceneDraft scene(map_);
    addBackground(scene, level);
    for (const Json& layer : std::views::reverse(level["layerInstances"].items.values()))
        addLayer(scene, layer);
    addPortals(scene, listed);
    scene.finish({idOf(listed, "iid", "uid"), listed["identifier"].text, {}, fieldsOf(level, 1, {})},
                 Rect::at({}, worldAreaOf(listed).size()), parseColor(level["__bgColor"].textOr()));
}

void LdtkReader::addBackground(SceneDraft& scene, const Json& level) {
    if (!level["bgRelPath"].is(Json::Kind::Text))
        return;
    const Json& place = level["__bgPos"];
    const bool repeats = level["bgPos"].textOr() == "Repeat";
    const auto edge = [&](int i) {
        return toPixel(std::clamp<double>(place["cropRect"][i].numberOr(0), 0, side) + 0.5);
    };
    const Rect part = repeats ? Rect() : Rect{edge(0), edge(1), edge(2), edge(3)};
    Json values = Json::object();
    values.set("sprite", Json::ofText(map_.sprite(map_.spriteOfPicture(path_, level["bgRelPath"].text, part)).id));
    const auto scale = [&](int i) { return std::clamp<double>(place["scale"][i].numberOr(1), 0, side); };
    if (repeats)
        values.set("repeat_x", Json::ofBoolean(true)).set("repeat_y", Json::ofBoolean(true));
    else if (scale(0) != 1 || scale(1) != 1)
        values.set("scale_x", Json::ofNumber(scale(0))).set("scale_y", Json::ofNumber(scale(1)));
    scene.addPlayer({"background", "backdrop"}, {place["topLeftPx"][0].numberOr(0), place["topLeftPx"][1].numberOr(0)},
                    values);
}

void LdtkReader::addPortals(SceneDraft& scene, const Json& level) {
    const Rect own = worldAreaOf(level);
    const Rect inside = Rect::at({}, own.size());
    std::set<std::string> joined;
    for (const Json& neighbour : level["__neighbours"].items) {
        const auto found = levels_.find(idOf(neighbour, "levelIid", "levelUid"));
        if (found == levels_.end() || !joined.insert(found->first).second)
            continue;
        const Json& other = *found->second;
        const Rect beside = worldAreaOf(other).moved(Point() - own.corner());
        const Point way{(beside.x == own.width ? 1 : 0) - (beside.right() == 0 ? 1 : 0),
                        (beside.y == own.height ? 1 : 0) - (beside.bottom() == 0 ? 1 : 0)};
        const Rect doorway =
            beside.united(beside.moved({-way.x * portalDepth, -way.y * portalDepth})).intersected(inside);
        const auto isThis = [&](const Json& back) {
            return idOf(back, "levelIid", "levelUid") == idOf(level, "iid", "uid");
        };
        if ((way.x == 0) == (way.y == 0) || doorway.empty() ||
            std::ranges::none_of(other["__neighbours"].items, isThis) ||
            other["worldDepth"].integerOr(0) != level["worldDepth"].integerOr(0)) {
            const auto [first, second] = std::minmax(level["identifier"].text, other["identifier"].text);
            map_.note("Neighbours that share no side get no portal"_msg,
                      std::string(first).append(" – ").append(second));
            continue;
        }
        Json portal = Json::object();
        portal.set("name", Json::ofText(portalTo(other))).set("rect", rectJson(doorway));
        portal.set("through", Json::ofText(way.x < 0 ? "left" : way.x > 0 ? "right" : way.y < 0 ? "up" : "down"));
        portal.set("to", Json::ofText(found->first)).set("arrive", Json::ofText(portalTo(level)));
        scene.addPortal(found->first, std::move(portal));
    }
}

void LdtkReader::addLayer(SceneDraft& scene, const Json& json) {
    const Json& definition = definitionOf(json["layerDefUid"]);
    const double lag = numberIn(definition, "parallaxFactorX");
    const MapThing layer{.id = "layer " + std::to_string(json["layerDefUid"].integerOr(0)),
                         .name = json["__identifier"].text,
                         .look = {.offset = {numberIn(json, "__pxTotalOffsetX"), numberIn(json, "__pxTotalOffsetY")},
                                  .opacity = numberIn(json, "__opacity", 1),
                                  .parallax = 1 - lag,
                                  .visible = truthIn(json, "visible", true)}};
    if (lag != numberIn(definition, "parallaxFactorY"))
        map_.note("Layers have one parallax, which is the horizontal one"_msg, layer.name);
    if (lag != 0 && truthIn(definition, "parallaxScaling"))
        map_.note("Layers are not scaled by their parallax"_msg, layer.name);
    if (!json["autoLayerTiles"].items.empty())
        map_.note("Auto-layers bring their tiles, but their rules stay in LDtk"_msg, layer.name);
    for (const char* key : {"gridTiles", "autoLayerTiles"}) {
        if (const std::vector<TilePatch> patches = patchesOf(layer, json, json[key]); !patches.empty())
            scene.addTiles(layer, patches,
                           json["__type"].text == "Tiles" ? solidnessOf({}, {layer.name}) : Solidness::Passable);
    }
    if (json["__type"].text == "IntGrid")
        addIntGrid(scene, layer, json);
    for (const Json& entity : json["entityInstances"].items)
        addEntity(scene, layer, entity, wholeIn(json, "__gridSize", 1, side));
    if (!json["entityInstances"].items.empty())
        scene.endObjectLayer();
}

std::vector<TilePatch> LdtkReader::patchesOf(const MapThing& layer, const Json& json, const Json& tiles) {
    if (tiles.items.empty())
        return {};
    const auto sprite = sprites_.find(json["__tilesetDefUid"].integerOr(-1));
    if (sprite == sprites_.end()) {
        map_.note("Layers whose tile set has no file are left out"_msg, layer.name);
        return {};
    }
    const Json& set = definitionOf(json["__tilesetDefUid"]);
    const Sheet sheet = map_.sprite(sprite->second).sheet();
    const int margin = wholeIn(set, "padding", 0, side, 0);
    const int step = sheet.frameSize.width + wholeIn(set, "spacing", 0, side, 0);
    const int grid = wholeIn(json, "__gridSize", 1, side);
    const Json& definition = definitionOf(json["layerDefUid"]);
    // A tile of another size than its cell stands at the layer's pivot.
    const Point pivot = toPixel(Vec2{numberIn(definition, "tilePivotX"), numberIn(definition, "tilePivotY")} *
                                (grid - sheet.frameSize.width));
    std::vector<LooseTile> loose;
    for (const Json& tile : tiles.items) {
        const auto at = [&](const char* key, int i) {
            return std::clamp(tile[key][i].integerOr(0), -farthest, farthest);
        };
        const Point cell{(at("src", 0) - margin) / step, (at("src", 1) - margin) / step};
        if (!Rect{0, 0, sheet.columns(), sheet.frameCount() / sheet.columns()}.contains(cell)) {
            map_.note("Tiles that no tile set has are left out"_msg, layer.name);
            continue;
        }
        const TileCell shown{cell.y * sheet.columns() + cell.x, Orientation::numbered(tile["f"].integerOr(0) & 3)};
        loose.push_back(
            {sprite->second, shown.number(), Point{at("px", 0), at("px", 1)} + pivot, numberIn(tile, "a", 1)});
    }
    return pileUp(map_, loose, {grid, grid});
}

/// A frame for each value from 1, in its colour.
int LdtkReader::spriteOfIntGrid(const Json& definition, int grid) {
    if (const auto known = sprites_.find(definition["uid"].integerOr(0)); known != sprites_.end())
        return known->second;
    constexpr int mostValues = 1024;
    std::map<int, const Json*> values;
    for (const Json& value : definition["intGridValues"].items)
        values[wholeIn(value, "value", 1, mostValues, static_cast<int>(values.size()) + 1) - 1] = &value;
    const int count = values.empty() ? 1 : values.rbegin()->first + 1;
    map_.countPixels({count * grid, grid});
    std::vector<Image> frames(count, {{grid, grid}, {Color()}, Bytes(Size{grid, grid}.area())});
    for (const auto& [frame, value] : values)
        frames[frame].palette[0] = parseColor((*value)["color"].textOr()).value_or(Color());
    const std::string& name = definition["identifier"].text;
    const int index = map_.addSprite(name + " values", name + "_values", std::move(frames), {});
    MapSprite& sprite = map_.sprite(index);
    for (const auto& [frame, value] : values) {
        std::string_view group;
        for (const Json& each : definition["intGridValuesGroups"].items)
            group = sameValue(each["uid"], (*value)["groupUid"]) ? each["identifier"].textOr() : group;
        const std::string_view own = (*value)["identifier"].textOr();
        addTag(sprite, frame, own.empty() ? name + '_' + std::to_string(frame + 1) : std::string(own));
        addTag(sprite, frame, group);
        const Solidness solidness = solidnessOf({}, {own, group, name});
        sprite.describe(frame, "solid", solidJson(solidness));
        sprite.hasColliders |= stops(solidness);
    }
    return sprites_[definition["uid"].integerOr(0)] = index;
}

void LdtkReader::addIntGrid(SceneDraft& scene, MapThing layer, const Json& json) {
    const Size size{wholeIn(json, "__cWid", 1, farthest), wholeIn(json, "__cHei", 1, farthest)};
    if (std::cmp_not_equal(json["intGridCsv"].items.size(), size.area()))
        refuseMap("its layer '%1' has more or fewer values than its size says"_msg(layer.name));
    const int sprite = spriteOfIntGrid(definitionOf(json["layerDefUid"]), wholeIn(json, "__gridSize", 1, side));
    TilePatch patch = emptyPatch(map_, sprite, {}, size);
    patch.cells.clear();
    appendIntegers(patch.cells, json["intGridCsv"], size.area(), 0);
    const int count = map_.sprite(sprite).sheet().frameCount();
    for (int& cell : patch.cells) {
        if (cell < 0 || cell > count)
            map_.note("Tiles that no tile set has are left out"_msg, layer.name);
        cell = cell < 1 || cell > count ? TileCell::empty : cell - 1;
    }
    // Its own colours show only where no tiles stand for them. It stays seen, so that it can be hit.
    if (json["__tilesetDefUid"].is(Json::Kind::Number) || !layer.look.visible)
        patch.opacity = 0;
    layer.look.visible = true;
    layer.name += "_values";
    scene.addTiles(layer, {&patch, 1}, Solidness::Unsaid);
}

void readLdtkProject(MapDraft& map, const std::filesystem::path& path, const Json& json) {
    LdtkReader(map, path, json).read();
}

} // namespace footlight::importing
