#include "editor/import/maps/ldtk_reader.h"
#include "engine/base/limits.h"
#include "engine/cues/player_names.h"
#include "engine/project/type.h"

namespace footlight::importing {
namespace {

constexpr int side = limits::imageSide;

/// A field that is not set is null, and takes its type's blank. A point is the middle of its cell.
Json valueOf(std::string_view type, const Json& value, int grid, Vec2 offset) {
    if (type == "Int" || type == "Float")
        return Json::ofNumber(value.numberOr(0));
    if (type == "Bool")
        return Json::ofBoolean(value.booleanOr(false));
    if (type == "EntityRef")
        return referenceTo(value["entityIid"].textOr());
    if (type == "Tile")
        return {};
    if (type != "Point")
        return Json::ofText(value.textOr());
    const Vec2 middle = Vec2{numberIn(value, "cx") + 0.5, numberIn(value, "cy") + 0.5} * grid + offset;
    const Vec2 point = value["cx"] ? middle : Vec2();
    return Json::list({roundedJson(point.x), roundedJson(point.y)});
}

Vec2 pivotOf(const Json& entity) {
    const auto share = [&](int i) { return std::clamp(entity["__pivot"][i].numberOr(0), -1.0, 2.0); };
    return {share(0), share(1)};
}

Json tagsOf(const Json& entity) {
    Json tags = Json::list();
    for (const Json& tag : entity["__tags"].items)
        tags.items.push_back(Json::ofText(asPlayerName(tag.text)));
    return tags;
}

} // namespace

Json LdtkReader::fieldsOf(const Json& owner, int grid, Vec2 offset) {
    constexpr std::string_view array = "Array<";
    Json fields = Json::object();
    for (const Json& field : owner["fieldInstances"].items) {
        std::string_view type = field["__type"].textOr();
        const bool isList = type.starts_with(array);
        type = isList ? type.substr(array.size(), type.size() - array.size() - 1) : type;
        Json value = isList ? Json::list() : valueOf(type, field["__value"], grid, offset);
        if (isList) {
            for (const Json& item : field["__value"].items)
                value.items.push_back(valueOf(type, item, grid, offset));
            const Json blank = valueOf(type, {}, grid, offset);
            if (!blank)
                value = {};
            else if (value.items.empty())
                value = blankLiteral(declaredType(blank)->list());
        }
        addMember(fields, field["__identifier"].textOr(), std::move(value));
    }
    return fields;
}

void LdtkReader::addEntity(SceneDraft& scene, const MapThing& layer, const Json& json, int grid) {
    const Json& definition = definitionOf(json["defUid"]);
    const MapThing thing{
        json["iid"].text, {},        json["__identifier"].text, fieldsOf(json, grid, layer.look.offset),
        layer.look,       layer.name};
    const Size size{wholeIn(json, "width", 1, limits::coordinate, grid),
                    wholeIn(json, "height", 1, limits::coordinate, grid)};
    const Vec2 toPivot{pivotOf(json).x * size.width, pivotOf(json).y * size.height};
    const Vec2 corner = Vec2{json["px"][0].numberOr(0), json["px"][1].numberOr(0)} - toPivot;
    const Box box = Box::of(Rect::at({}, size)).moved(corner);

    Json role = Json::object();
    if (!json["__tags"].items.empty())
        role.set("tags", tagsOf(json));
    const bool isRound = definition["renderMode"].textOr() == "Ellipse";
    const bool isPictured = addPicturedEntity(scene, thing, json, box);
    if (!isPictured && (truthIn(definition, "resizableX") || truthIn(definition, "resizableY"))) {
        scene.addArea(thing, box, isRound);
    } else if (!isPictured) {
        role.set("shape", Json::ofText(isRound ? "disc" : "box"));
        role.set("width", Json::ofNumber(size.width)).set("height", Json::ofNumber(size.height));
        role.set("color", Json::ofText(toHex(parseColor(definition["color"].textOr()).value_or(Color()))));
        scene.addPlayer(thing, corner);
    }
    map_.describeRole(asPlayerName(thing.kind), role);
}

bool LdtkReader::addPicturedEntity(SceneDraft& scene, const MapThing& thing, const Json& json, Box box) {
    const Json& tile = json["__tile"];
    const Json& file = definitionOf(tile["tilesetUid"])["relPath"];
    if (!file.is(Json::Kind::Text) || !tile["w"]) {
        if (tile.is(Json::Kind::Object))
            map_.note("Entities that show LDtk's own icons become plain shapes"_msg, thing.kind);
        return false;
    }
    const Rect part{wholeIn(tile, "x", 0, side), wholeIn(tile, "y", 0, side), wholeIn(tile, "w", 1, side),
                    wholeIn(tile, "h", 1, side)};
    const std::string_view mode = definitionOf(json["defUid"])["tileRenderMode"].textOr();
    const bool stretches = mode == "Repeat" || mode == "NineSlice";
    const Vec2 pivot = stretches ? Vec2() : pivotOf(json);
    MapSprite& sprite = map_.sprite(
        map_.spriteOfPicture(path_, file.text, part, toPixel(Vec2{pivot.x * part.width, pivot.y * part.height})));
    sprite.name = thing.kind;
    Json values = Json::object().set("sprite", Json::ofText(sprite.id));
    const Vec2 fit{std::min<double>(box.width() / part.width, side),
                   std::min<double>(box.height() / part.height, side)};
    const double even = mode == "Cover" ? std::max(fit.x, fit.y) : std::min(fit.x, fit.y);
    if (stretches) {
        values.set("stretch", Json::ofText(mode == "Repeat" ? "tile" : "slices"));
        values.set("width", roundedJson(box.width())).set("height", roundedJson(box.height()));
    } else if (mode == "Stretch" && fit.x != fit.y) {
        values.set("scale_x", roundedJson(fit.x)).set("scale_y", roundedJson(fit.y));
    } else if (even != 1 && !mode.starts_with("FullSize")) {
        values.set("scale", roundedJson(even));
    }
    if (mode == "NineSlice" || (fit.x != fit.y && mode == "Cover") || (even < 1 && mode == "FullSizeCropped"))
        map_.note("The pictures of entities are not cropped, and are sliced in thirds"_msg, thing.kind);
    // Its role may have the shape of those that show no tile.
    if (!definitionOf(json["defUid"])["tileRect"].is(Json::Kind::Object))
        values.set("shape", Json::ofText("none"));
    scene.addPlayer(thing, {box.left + pivot.x * box.width(), box.top + pivot.y * box.height()}, values);
    return true;
}

} // namespace footlight::importing
