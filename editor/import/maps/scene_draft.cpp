#include "editor/import/maps/scene_draft.h"

#include "editor/document/sprite_json.h"
#include "engine/base/limits.h"
#include "engine/cues/builtins.h"
#include "engine/cues/player_names.h"
#include "engine/cues/syntax.h"

namespace footlight::importing {
namespace {

void requireNear(Vec2 place) {
    if (!(std::max(std::fabs(place.x), std::fabs(place.y)) <= limits::coordinate / 2.0))
        refuseMap("something in it lies more than %1 pixels from its corner"_msg(limits::coordinate / 2));
}

void addLook(Json& player, const LayerLook& look) {
    const bool isSolid = player["solid"].booleanOr(player["solid"].is(Json::Kind::Text));
    // An unseen player would stop nobody.
    const double opacity = isSolid && !look.visible ? 0 : std::clamp(look.opacity, 0.0, 1.0);
    if (!look.visible && !isSolid)
        player.set("visible", Json::ofBoolean(false));
    if (opacity < 1)
        player.set("opacity", roundedJson(opacity));
    if (look.tint.rgb() != LayerLook().tint.rgb())
        player.set("tint", Json::ofText(toHex(look.tint)));
    if (look.parallax != 1)
        player.set("parallax", roundedJson(std::clamp<double>(look.parallax, -limits::coordinate, limits::coordinate)));
}

Json rowsOf(const TilePatch& patch) {
    Json rows = Json::list();
    for (std::size_t first = 0; first < patch.cells.size(); first += patch.size.width)
        rows.items.push_back(Json::ofIntegers(std::span(patch.cells).subspan(first, patch.size.width)));
    return rows;
}

/// As the key of a record, it would mean something else.
bool isMarker(std::string_view key) {
    return key == "list" || key == "note" || key == "editor" || assetMarkedBy(key) != Type::Base::Nothing;
}

} // namespace

void SceneDraft::add(PartKind kind, Json part) {
    map_.countPart();
    lists_[static_cast<std::size_t>(kind)].push_back(std::move(part));
}

Json SceneDraft::variablesOf(const Json& properties, Holder holder) {
    Json variables = Json::object();
    NamePool names;
    for (Json value : properties.items) {
        const std::string wanted = value.key;
        if (holder == Holder::Player && tellsSolidness(value))
            continue;
        if (value.is(Json::Kind::Object) && !value["list"])
            value = variablesOf(value, Holder::Record);
        for (Json& item : value.items) {
            if (value.is(Json::Kind::List) && item.is(Json::Kind::Object))
                item = variablesOf(item, Holder::Record);
        }
        if (!value || !declaredType(value)) {
            map_.note("Properties that no variable can hold are left out"_msg, wanted);
            continue;
        }
        std::string name = holder != Holder::Player && isIdentifier(wanted) ? wanted : asPlayerName(wanted);
        if (holder == Holder::Record ? isMarker(name) : holder == Holder::Scene && findBuiltin("scene." + name))
            name += "_1";
        name = names.take(name);
        if (name != wanted)
            map_.note("Properties get names that cues can use"_msg, std::string(wanted).append(" → ").append(name));
        addMember(variables, name, std::move(value));
    }
    return variables;
}

void SceneDraft::addPlayer(const MapThing& thing, Vec2 place, const Json& values) {
    place = place + thing.look.offset;
    requireNear(place);
    const std::string name = names_.take(asPlayerName(thing.title()));
    Json player = Json::object();
    player.set("name", Json::ofText(name));
    if (!thing.kind.empty())
        player.set("role", Json::ofText(asPlayerName(thing.kind)));
    player.set("x", roundedJson(place.x)).set("y", roundedJson(place.y));
    if (const Solidness said = solidnessOf(thing.properties); said != Solidness::Unsaid)
        player.set("solid", solidJson(said));
    for (const Json& value : values.items)
        player.set(value.key, value);
    addLook(player, thing.look);
    if (layer_ > 0)
        player.set("layer", Json::ofNumber(layer_));
    if (Json variables = variablesOf(thing.properties, Holder::Player); !variables.items.empty())
        player.set(OwnerView::variablesKey, std::move(variables));
    setSourceId(player, ids_.take(thing.id));
    add(PartKind::Player, std::move(player));
}

void SceneDraft::addTiles(const MapThing& layer, std::span<const TilePatch> patches, Solidness solidness) {
    if (patches.empty())
        map_.note("Empty layers are left out"_msg, layer.title());
    for (const TilePatch& patch : patches) {
        const MapSprite& sprite = map_.sprite(patch.sprite);
        MapThing piece{layer.id + '/' + sprite.id, layer.title(), {}, Json::object(), layer.look};
        piece.look.opacity *= patch.opacity;
        if (&patch == &patches.front())
            piece.properties = layer.properties;
        Json values = Json::object();
        values.set("sprite", Json::ofText(sprite.id));
        if (stops(solidness) || (solidness == Solidness::Unsaid && sprite.hasColliders))
            values.set("solid", solidJson(std::max(solidness, Solidness::Solid)));
        if (!layer.kind.empty())
            values.set("tags", Json::list({Json::ofText(asPlayerName(layer.kind))}));
        addPlayer(piece, {1.0 * patch.corner.x, 1.0 * patch.corner.y}, values);
        lists_[static_cast<std::size_t>(PartKind::Player)].back().set(PlayerView::tilesKey, rowsOf(patch));
    }
}

void SceneDraft::addArea(const MapThing& thing, Box box, bool isRound) {
    box = box.moved(thing.look.offset);
    requireNear({box.left, box.top});
    requireNear({box.right, box.bottom});
    const Point corner = toPixel(Vec2{box.left + 0.5, box.top + 0.5});
    const Point end = toPixel(Vec2{box.right + 0.5, box.bottom + 0.5});
    const Rect rect = Rect::at(corner, {std::max(1, end.x - corner.x), std::max(1, end.y - corner.y)});
    const Solidness solidness = solidnessOf(thing.properties, {thing.kind, thing.name, thing.layer});
    const bool isPlain = !isRound && std::ranges::all_of(thing.properties.items, tellsSolidness) &&
                         (thing.name.empty() || thing.kind.empty());
    if (isPlain && solidness == Solidness::Solid) {
        add(PartKind::Wall, rectJson(rect));
    } else if (isPlain && !stops(solidness)) {
        const std::string name = asPlayerName(thing.title());
        Json zone = Json::object().set("name", Json::ofText(name)).set("rect", rectJson(rect));
        setSourceId(zone, ids_.take(thing.id));
        add(PartKind::Zone, std::move(zone));
    } else {
        Json values = Json::object();
        values.set("shape", Json::ofText(isRound ? "disc" : "box"));
        values.set("width", Json::ofNumber(rect.width)).set("height", Json::ofNumber(rect.height));
        if (stops(solidness))
            values.set("solid", solidJson(solidness));
        MapThing clear = thing;
        clear.look = {.opacity = 0};
        addPlayer(clear, {1.0 * rect.x, 1.0 * rect.y}, values);
    }
}

void SceneDraft::addPortal(std::string_view id, Json portal) {
    setSourceId(portal, id);
    add(PartKind::Portal, std::move(portal));
}

void SceneDraft::endObjectLayer() {
    if (std::exchange(playersInLowerLayers_, playerCount()) != playerCount())
        ++layer_;
}

void SceneDraft::finish(const MapThing& whole, Rect area, std::optional<Color> color) {
    requireNear({1.0 * area.x, 1.0 * area.y});
    Json scene = Json::object();
    scene.set("size", numberList({area.width, area.height}));
    if (color)
        scene.set("color", Json::ofText(toHex(*color)));
    if (Json variables = variablesOf(whole.properties, Holder::Scene); !variables.items.empty())
        scene.set(OwnerView::variablesKey, std::move(variables));
    for (const PartKind kind : {PartKind::Wall, PartKind::Zone, PartKind::Portal, PartKind::Player}) {
        if (std::vector<Json>& list = lists_[static_cast<std::size_t>(kind)]; !list.empty())
            scene.set(listKeyOf(kind), Json::list(std::move(list)));
    }
    moveParts(scene, Point() - area.corner());
    map_.addScene({whole.id, whole.name, std::move(scene), area.corner()});
}

} // namespace footlight::importing
