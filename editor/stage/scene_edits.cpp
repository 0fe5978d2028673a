#include "editor/stage/scene_edits.h"

#include "editor/document/items.h"
#include "editor/stage/json_values.h"
#include "engine/base/strings.h"
#include "engine/cues/syntax.h"

namespace footlight {
namespace {

constexpr Size droppedPortal{16, 32};

std::string asIdentifier(std::string_view wanted) {
    std::string name;
    for (std::size_t offset = 0; offset < wanted.size();) {
        const std::size_t start = offset;
        const char32_t character = nextCharacter(wanted, offset);
        const bool fits = isLetter(character) || (character >= '0' && character <= '9');
        name += fits ? wanted.substr(start, offset - start) : "_";
    }
    return isIdentifier(name) ? name : '_' + name;
}

/// In a player's cues these mean something else, and would hide a player of that name.
bool isReserved(std::string_view name) {
    constexpr std::array words{"game", "scene", "self", "other", "camera", "pointer", "tick", "state_ticks", "arg"};
    return findProperty(name) || std::ranges::find(words, name) != words.end();
}

std::string_view towardNearerEdge(Rect rect, Rect area) {
    const Vec2 offset = Box::of(rect).centre() - Box::of(area).centre();
    if (rect.height >= rect.width)
        return offset.x < 0 ? "left" : "right";
    return offset.y < 0 ? "up" : "down";
}

/// Where the origin must stand for the frame's middle to be at a point.
Vec2 originFor(const Game& game, std::string_view sprite, Point middle) {
    const Item* item = game.project.find(FileKind::Sprite, sprite);
    if (!item)
        return toVec2(middle);
    const Sheet& sheet = game.sprites[item->index].sheet;
    return toVec2(middle + sheet.origin - Point{sheet.frameSize.width / 2, sheet.frameSize.height / 2});
}

bool leadsTo(const Json& portal, const Item& scene) {
    return foldCase(portal["to"].textOr()) == foldCase(scene.name);
}

/// The index of the portal that a traveller comes out of.
std::optional<std::size_t> arrivalOf(const Json& portal, const Item& destination) {
    const std::vector<Json>& portals = destination.json()["portals"].items;
    for (std::size_t index = 0; index < portals.size(); ++index) {
        if (portal["arrive"] && sameValue(portals[index]["name"], portal["arrive"]))
            return index;
    }
    return {};
}

/// The doorway that someone who leaves by `rect` would come in by: across the scene, and facing the other way.
std::pair<Rect, std::string_view> facing(Rect rect, std::string_view through, Rect from, Rect to) {
    if (through == "left" || through == "right")
        rect.x = through == "left" ? to.right() - rect.right() : from.right() - rect.right();
    else
        rect.y = through == "up" ? to.bottom() - rect.bottom() : from.bottom() - rect.bottom();
    rect.x = std::max(0, std::min(rect.x, to.right() - rect.width));
    rect.y = std::max(0, std::min(rect.y, to.bottom() - rect.height));
    return {rect, through == "left" ? "right" : through == "right" ? "left" : through == "up" ? "down" : "up"};
}

} // namespace

Performer performerOf(const SceneLayout& layout, std::size_t player) {
    return {layout.project(), layout.file(), SceneObject{ObjectKind::Player, player}.path()};
}

SceneBuilder::SceneBuilder(Edit& edit, const SceneLayout& layout) : edit_(edit), layout_(layout) {
    for (const ObjectKind kind : objectKinds) {
        counts_[static_cast<std::size_t>(kind)] = layout.count(kind);
        for (std::size_t index = 0; index < layout.count(kind); ++index)
            names_[static_cast<std::size_t>(kind)].emplace(layout.name({kind, index}));
    }
}

std::string SceneBuilder::takeName(ObjectKind kind, std::string_view wanted) {
    auto& names = names_[static_cast<std::size_t>(kind)];
    const auto isTaken = [&](const std::string& name) {
        return names.contains(name) || (kind == ObjectKind::Player && isReserved(name));
    };
    std::string name = kind == ObjectKind::Player && !isIdentifier(wanted) ? asIdentifier(wanted) : std::string(wanted);
    if (isTaken(name)) {
        std::string& last = lastNames_[{kind, name.substr(0, name.find_last_not_of("0123456789") + 1)}];
        name = last = freeName(last.empty() ? name : last, isTaken);
    }
    names.insert(name);
    return name;
}

SceneObject SceneBuilder::add(ObjectKind kind, const Json& object) {
    edit_.append(layout_.file(), {listKey(kind)}, object);
    return added_.emplace_back(SceneObject{kind, counts_[static_cast<std::size_t>(kind)]++});
}

SceneObject SceneBuilder::addPlayer(std::string_view name, const Json& values, Point position) {
    Json player = Json::object();
    player.set("name", Json::ofText(takeName(ObjectKind::Player, name)));
    for (const Json& value : values.items)
        player.set(value.key, value);
    return add(ObjectKind::Player, player.set("x", Json::ofNumber(position.x)).set("y", Json::ofNumber(position.y)));
}

SceneObject SceneBuilder::addArea(ObjectKind kind, Rect rect) {
    if (kind == ObjectKind::Wall)
        return add(kind, toJson(rect));
    Json area = Json::object();
    area.set("name", Json::ofText(takeName(kind, kind == ObjectKind::Portal ? "door" : "zone")))
        .set("rect", toJson(rect));
    if (kind == ObjectKind::Portal)
        area.set("through", Json::ofText(towardNearerEdge(rect, layout_.area())));
    return add(kind, area);
}

void SceneBuilder::drop(const ItemRef& item, Point point, int grid) {
    const Item* found = item.in(layout_.project());
    if (!found)
        return;
    const Json name = Json::ofText(found->name);
    const auto placed = [&](std::string_view sprite) {
        return snapped(originFor(layout_.game(), sprite, point), grid);
    };
    switch (item.kind) {
    case FileKind::Sprite: addPlayer(found->name, Json::object().set("sprite", name), placed(found->name)); break;
    case FileKind::Role:
        addPlayer(found->name, Json::object().set("role", name), placed(found->json()["sprite"].textOr()));
        break;
    case FileKind::Font: addPlayer("label", Json::object().set("text", name).set("font", name), placed({})); break;
    case FileKind::Background: edit_.set(layout_.file(), {"background"}, name); break;
    case FileKind::Sound: edit_.set(layout_.file(), {"music"}, name); break;
    case FileKind::Scene:
        edit_.set(layout_.file(), addArea(ObjectKind::Portal, Rect::at(placed({}), droppedPortal)).path() / "to", name);
        break;
    case FileKind::Behaviour:
        if (const Selection under = layout_.playersAt(point); !under.empty()) {
            addBehaviour(edit_, performerOf(layout_, under.front().index), found->name);
            added_.push_back(under.front());
        }
        break;
    default: break;
    }
}

bool canDrop(FileKind kind) {
    return kind != FileKind::Game && kind != FileKind::Strings && kind != FileKind::Take;
}

double snapped(double coordinate, int grid) {
    return std::floor(coordinate / grid + 0.5) * grid;
}

Point snapped(Vec2 position, int grid) {
    return toPixel(Vec2{snapped(position.x, grid), snapped(position.y, grid)});
}

void setRect(Edit& edit, const SceneLayout& layout, SceneObject object, Rect rect) {
    edit.set(layout.file(), object.kind == ObjectKind::Wall ? object.path() : object.path() / "rect", toJson(rect));
}

Json movedPath(const Json& player, Point by) {
    Json path = player["vars"]["path"];
    const auto isPoint = [](const Json& point) {
        return point.items.size() == 2 && point[0].is(Json::Kind::Number) && point[1].is(Json::Kind::Number);
    };
    if (!path.is(Json::Kind::List) || !std::ranges::all_of(path.items, isPoint))
        return {};
    for (Json& point : path.items)
        point = Json::list({tidyNumber(point[0].number + by.x), tidyNumber(point[1].number + by.y)});
    return path;
}

void moveObject(Edit& edit, const SceneLayout& layout, SceneObject object, Point by) {
    if (object.kind != ObjectKind::Player) {
        setRect(edit, layout, object, layout.bounds(object).moved(by));
        return;
    }
    if (const Json path = movedPath(layout.json(object), by))
        edit.set(layout.file(), object.path() / JsonPath{"vars", "path"}, path);
    for (const auto& [key, distance] : {std::pair("x", by.x), std::pair("y", by.y)}) {
        if (distance != 0)
            edit.set(layout.file(), object.path() / key, tidyNumber(layout.value(object.index, key).number + distance));
    }
}

void removeObjects(Edit& edit, const SceneLayout& layout, Selection objects) {
    std::ranges::sort(objects, std::greater());
    for (const SceneObject object : objects)
        edit.remove(layout.file(), object.path());
}

void setEditorFlag(Edit& edit, const SceneLayout& layout, const Selection& objects, const char* flag, bool on) {
    for (const SceneObject object : objects) {
        const Json& notes = layout.json(object)["editor"];
        const JsonPath path = object.path() / "editor";
        if (on && object.kind != ObjectKind::Wall)
            edit.set(layout.file(), path / flag, Json::ofBoolean(true));
        else if (notes[flag])
            edit.remove(layout.file(), notes.items.size() == 1 ? path : path / flag);
    }
}

void setDestination(Edit& edit, const SceneLayout& layout, std::size_t portal, std::string_view scene) {
    const SceneObject object{ObjectKind::Portal, portal};
    const Item* destination = scene.empty() ? nullptr : layout.project().find(FileKind::Scene, scene);
    Json arrive;
    for (const Json& other : destination ? destination->json()["portals"].items : arrive.items) {
        const bool arrivesHere = other["arrive"].textOr() == layout.name(object);
        if (leadsTo(other, layout.item()) && &other != &layout.json(object) &&
            (arrivesHere || (!other["arrive"] && !arrive)))
            arrive = Json::ofText(other["name"].textOr());
    }
    edit.set(layout.file(), object.path() / "to", destination ? Json::ofText(destination->name) : Json());
    edit.set(layout.file(), object.path() / "arrive", arrive);
}

bool lacksWayBack(const SceneLayout& layout, std::size_t portal) {
    const Json& json = layout.json({ObjectKind::Portal, portal});
    const Item* destination = json["to"] ? layout.project().find(FileKind::Scene, json["to"].text) : nullptr;
    if (!destination)
        return false;
    const std::optional<std::size_t> arrival = arrivalOf(json, *destination);
    const Json& back = destination->json()["portals"][arrival.value_or(SIZE_MAX)];
    return !leadsTo(back, layout.item()) || !sameValue(back["arrive"], json["name"]);
}

void makeWayBack(Edit& edit, const SceneLayout& layout, std::size_t portal) {
    if (!lacksWayBack(layout, portal))
        return;
    const SceneObject here{ObjectKind::Portal, portal};
    const Json& json = layout.json(here);
    const SceneLayout there(layout.world().game(), layout.game().findScene(json["to"].text));
    const std::optional<std::size_t> arrival = arrivalOf(json, there.item());
    SceneObject back{ObjectKind::Portal, arrival.value_or(0)};
    // A portal that already leads elsewhere keeps its way.
    if (!arrival || (there.json(back)["to"] && !leadsTo(there.json(back), layout.item()))) {
        SceneBuilder builder(edit, there);
        const auto [rect, through] = facing(layout.bounds(here), json["through"].textOr(), layout.area(), there.area());
        const Json name = Json::ofText(builder.takeName(ObjectKind::Portal, "to_" + layout.item().name));
        back = builder.add(
            ObjectKind::Portal,
            Json::object().set("name", name).set("rect", toJson(rect)).set("through", Json::ofText(through)));
        edit.set(layout.file(), here.path() / "arrive", name);
    }
    edit.set(there.file(), back.path() / "to", Json::ofText(layout.item().name));
    edit.set(there.file(), back.path() / "arrive", json["name"]);
}

} // namespace footlight
