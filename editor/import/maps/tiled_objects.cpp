#include "editor/import/maps/tiled_reader.h"
#include "engine/base/limits.h"

#include <climits>

namespace footlight::importing {
namespace {

Vec2 placeOf(const Json& object) {
    return {numberIn(object, "x"), numberIn(object, "y")};
}

void addAngle(Json& values, const Json& object) {
    if (const double angle = numberIn(object, "rotation"); angle != 0)
        values.set("angle", roundedJson(angle));
}

/// So that a player's `text` shows it as it is.
std::string asPlainText(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        if (character == '\\' || character == '{' || character == '[')
            escaped += '\\';
        escaped += character;
    }
    return escaped;
}

} // namespace

void TiledReader::addObjectLayer(const MapThing& layer, const Json& json) {
    if (!std::ranges::all_of(layer.properties.items, tellsSolidness))
        map_.note("The properties of object layers are left out"_msg, layer.name);
    std::vector<const Json*> objects;
    for (const Json& object : json["objects"].items)
        objects.push_back(&object);
    if (json["draworder"].textOr() != "index")
        std::ranges::stable_sort(objects, {}, [](const Json* object) { return (*object)["y"].numberOr(0); });
    for (const Json* object : objects)
        addObject(layer, *object);
    scene_.endObjectLayer();
}

void TiledReader::addObject(const MapThing& layer, const Json& own) {
    static const Json none = Json::object();
    const MapDraft::File* file = own["template"] ? &map_.open(path_, own["template"].textOr()) : nullptr;
    const Json& model = file ? file->json["object"] : none;
    if (!model.is(Json::Kind::Object))
        refuseMap("its file '%1' is not a template"_msg(own["template"].text));
    Json object = model;
    for (const Json& member : own.items) {
        if (!member.is(Json::Kind::Text) || !member.text.empty())
            object.set(member.key, member);
    }
    // A template numbers its tiles by itself.
    TileSets setsOfModel;
    if (file && file->json["tileset"] && !own["gid"])
        addTileSet(setsOfModel, file->path, file->json["tileset"]);
    const auto globalId = static_cast<std::uint32_t>(std::clamp<double>(object["gid"].numberOr(0), 0, UINT32_MAX));
    const Found found = find(own["gid"] ? sets_ : setsOfModel, globalId);
    const Json& tile = found.set ? found.set->entryOf(found.id) : none;

    MapThing thing{"object " + std::to_string(wholeIn(own, "id", 0, INT_MAX, --unnumbered_)),
                   object["name"].text,
                   classOf(classOf(object).empty() ? tile : object),
                   Json::object(),
                   layer.look,
                   layer.name};
    thing.look.visible &= truthIn(object, "visible", true);
    thing.look.opacity *= numberIn(object, "opacity", 1);
    std::ranges::copy_if(layer.properties.items, std::back_inserter(thing.properties.items), tellsSolidness);
    overlay(thing.properties, properties_.defaultsOf(thing.kind));
    for (const Json* owner : {&tile, &model, &own})
        overlay(thing.properties, properties_.of(*owner));

    if (found.set) {
        addTileObject(thing, object, found, orientationOf(globalId));
    } else if (globalId != 0) {
        map_.note("Objects whose tiles no tile set has are left without a picture"_msg, thing.title());
        scene_.addPlayer(thing, placeOf(object));
    } else if (object["text"]) {
        addText(std::move(thing), object);
    } else {
        addShape(std::move(thing), object);
    }
}

void TiledReader::addTileObject(const MapThing& thing, const Json& object, const Found& found,
                                Orientation orientation) {
    const MapSprite& sprite = map_.sprite(found.tile.sprite);
    const auto scaleOf = [&](const char* key, int side) {
        const double wanted = numberIn(object, key);
        return wanted > 0 ? std::min<double>(wanted / side, limits::imageSide) : 1;
    };
    const Vec2 scale{scaleOf("width", sprite.frameSize.width), scaleOf("height", sprite.frameSize.height)};
    Json values = Json::object().set("sprite", Json::ofText(sprite.id));
    if (found.tile.frame > 0)
        values.set("frame", Json::ofNumber(found.tile.frame));
    if (const auto tile = sprite.tiles.find(found.tile.frame); tile != sprite.tiles.end() && tile->second["animation"])
        values.set("animation", tile->second["animation"]);
    if (scale != Vec2{1, 1})
        values.set("scale_x", roundedJson(scale.x)).set("scale_y", roundedJson(scale.y));
    if (orientation.flipX)
        values.set("flip_x", Json::ofBoolean(true));
    if (orientation.flipY)
        values.set("flip_y", Json::ofBoolean(true));
    if (orientation.transposed)
        map_.note("Objects cannot be flipped along their diagonal"_msg, thing.title());
    addAngle(values, object);
    // A player flips and turns about its frame's top left.
    const Vec2 share = Vec2{orientation.flipX ? 1.0 : 0.0, orientation.flipY ? 1.0 : 0.0} - found.set->anchor();
    const Vec2 toOrigin{(share.x * sprite.frameSize.width + found.set->offset().x) * scale.x,
                        (share.y * sprite.frameSize.height + found.set->offset().y) * scale.y};
    scene_.addPlayer(thing, placeOf(object) + turned(toOrigin, numberIn(object, "rotation")), values);
}

void TiledReader::addText(MapThing thing, const Json& object) {
    const Json& text = object["text"];
    const Color color = tiledColor(text["color"]).value_or(Color());
    thing.look.opacity *= color.a / 255.0;
    Json values = Json::object();
    values.set("text", Json::ofText(asPlainText(text["text"].textOr()))).set("color", Json::ofText(toHex(color)));
    values.set("font_size", Json::ofNumber(std::clamp(text["pixelsize"].integerOr(16), 1, limits::fontSize)));
    const std::string_view align = text["halign"].textOr();
    const double width = std::max(0.0, numberIn(object, "width"));
    double across = 0;
    if (align == "center" || align == "right") {
        values.set("align", Json::ofText(align));
        across = align == "center" ? width / 2 : width;
    }
    if (truthIn(text, "wrap")) {
        values.set("width", Json::ofNumber(toPixel(width)));
        across = 0;
    }
    addAngle(values, object);
    const auto hasStyle = [&](const char* key) { return truthIn(text, key); };
    if (text["fontfamily"] || text["valign"] || align == "justify" ||
        std::ranges::any_of(std::array{"bold", "italic", "underline", "strikeout"}, hasStyle))
        map_.note("Texts are in the built-in font, plain, and at the top of their boxes"_msg, thing.title());
    scene_.addPlayer(thing, placeOf(object) + turned({across, 0}, numberIn(object, "rotation")), values);
}

void TiledReader::addShape(MapThing thing, const Json& object) {
    const std::vector<Vec2> points = outlineOf(object);
    const Box bounds = boundsOf(points);
    const bool isArea = !bounds.empty() && isBox(object);
    if ((object["polygon"] || object["polyline"]) && !isArea) {
        Json path = Json::list();
        for (const Vec2 point : points) {
            const Vec2 place = point + thing.look.offset;
            path.items.push_back(Json::list({roundedJson(place.x), roundedJson(place.y)}));
        }
        if (object["polygon"] || stops(solidnessOf(thing.properties, {thing.kind, thing.name, thing.layer})))
            map_.note("Polygons and lines become a 'path', and neither stop nor touch anyone"_msg, thing.title());
        thing.properties.set("path", std::move(path));
        scene_.addPlayer(thing, points[0]);
    } else if (bounds.empty()) {
        scene_.addPlayer(thing, placeOf(object));
    } else {
        if (!isArea)
            map_.note("Turned areas become the upright box around them"_msg, thing.title());
        scene_.addArea(thing, bounds, truthIn(object, "ellipse") || truthIn(object, "capsule"));
    }
}

} // namespace footlight::importing
