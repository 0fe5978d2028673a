#include "editor/stage/edits/scene_builder.h"

#include "editor/document/items.h"
#include "editor/document/ready_made.h"
#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_edits.h"
#include "editor/stage/tiles/tile_grid.h"
#include "engine/cues/compile.h"
#include "engine/cues/player_names.h"
#include <QCoreApplication>

namespace footlight {
namespace {

constexpr Size droppedPortal{16, 32};

/// Across a doorway's narrow side, toward the nearer edge. One that is about square leads to the nearest edge of all.
Point wayOut(Rect door, Rect area) {
    const Point before = door.corner() - area.corner();
    const Point after{area.right() - door.right(), area.bottom() - door.bottom()};
    const bool isSquare = 2 * std::max(door.width, door.height) < 3 * std::min(door.width, door.height);
    if (isSquare ? std::min(before.x, after.x) <= std::min(before.y, after.y) : door.height > door.width)
        return {before.x < after.x ? -1 : 1, 0};
    return {0, before.y < after.y ? -1 : 1};
}

/// Where the origin must stand for the frame's middle to be at a point.
Vec2 originFor(const Project& project, std::string_view sprite, Point middle) {
    const Item* item = project.find(FileKind::Sprite, sprite);
    if (!item)
        return toVec2(middle);
    const Sheet sheet = readSpriteInfo(*item).sheet;
    return toVec2(middle + sheet.origin - Point{sheet.frameSize.width / 2, sheet.frameSize.height / 2});
}

/// The same for a role, which may stretch its sprite.
Vec2 originOfRole(const Project& project, const Json& role, Point middle) {
    const Item* sprite = project.find(FileKind::Sprite, role["sprite"].textOr());
    if (sprite && role["stretch"].textOr("none") != "none") {
        const Size frame = readSpriteInfo(*sprite).sheet.frameSize;
        middle = middle - Point{(role["width"].integerOr(frame.width) - frame.width) / 2,
                                (role["height"].integerOr(frame.height) - frame.height) / 2};
    }
    return originFor(project, role["sprite"].textOr(), middle);
}

/// A sprite that has an animation for standing about begins with it.
Json valuesFor(const Item& sprite) {
    Json values = Json::object().set("sprite", Json::ofText(sprite.name));
    if (SpriteView(sprite.json()).animations()["idle"])
        values.set("animation", Json::ofText("idle"));
    return values;
}

/// What a tile says of how solid it is counts only in a solid layer.
bool tellsWhatIsSolid(const Item& sprite) {
    return std::ranges::any_of(sprite.json()[PlayerView::tilesKey].items,
                               [](const Json& tile) { return static_cast<bool>(tile["solid"]); });
}

} // namespace

SceneBuilder::SceneBuilder(Edit& edit, const SceneLayout& layout) : edit_(edit), layout_(layout) {
    for (const ObjectKind kind : objectKinds) {
        counts_[static_cast<std::size_t>(kind)] = layout.count(kind);
        for (std::size_t index = 0; index < layout.count(kind); ++index)
            names_[static_cast<std::size_t>(kind)].emplace(layout.name({kind, index}));
    }
    if (!layout.isRole())
        return;
    // A role's parts share their names with its variables.
    for (const Sourced& variables : Inheritance(layout.project(), layout.item().json()).variableSources()) {
        for (const Json& variable : variables->items)
            names_[static_cast<std::size_t>(ObjectKind::Player)].insert(variable.key);
    }
}

std::string SceneBuilder::takeName(ObjectKind kind, std::string_view wanted) {
    auto& names = names_[static_cast<std::size_t>(kind)];
    const auto isTaken = [&](const std::string& name) { return names.contains(name); };
    std::string name = kind == ObjectKind::Player ? asPlayerName(wanted) : std::string(wanted);
    if (isTaken(name)) {
        std::string& last = lastNames_[{kind, name.substr(0, name.find_last_not_of("0123456789") + 1)}];
        name = last = freeName(last.empty() ? name : last, isTaken);
    }
    names.insert(name);
    return name;
}

const Item* SceneBuilder::obtain(const ItemRef& item) {
    if (const Item* own = item.in(layout_.project()))
        return own;
    library_ = stockLibrary();
    const Item* stock = item.in(library_);
    if (stock)
        addReadyMade(edit_, library_, *stock);
    return stock;
}

SceneObject SceneBuilder::add(ObjectKind kind, const Json& object) {
    if (layout_.isRole() && kind != ObjectKind::Player)
        edit_.refuse({"only players can be the parts of a role"_msg});
    else if (layout_.isRole() && layout_.project().find(FileKind::Role, PlayerView(object).role()) == &layout_.item())
        edit_.refuse({"a role cannot be a part of itself"_msg});
    // It may have been copied from a scene to a role, or back.
    Json fitting = object;
    std::erase_if(fitting.items.values(),
                  [&](const Json& member) { return member.key == (layout_.isRole() ? "emerge" : "point"); });
    edit_.append(layout_.file(), layout_.listPath(kind), fitting);
    return added_.emplace_back(SceneObject{kind, counts_[static_cast<std::size_t>(kind)]++});
}

SceneObject SceneBuilder::addPlayer(std::string_view name, const Json& values, Point position) {
    Json player = Json::object();
    player.set("name", Json::ofText(takeName(ObjectKind::Player, name)));
    for (const Json& value : values.items)
        player.set(value.key, value);
    return add(ObjectKind::Player, player.set("x", Json::ofNumber(position.x)).set("y", Json::ofNumber(position.y)));
}

SceneObject SceneBuilder::addTileLayer(const Item& sprite) {
    Json values = Json::object().set("sprite", Json::ofText(sprite.name));
    if (tellsWhatIsSolid(sprite))
        values.set("solid", Json::ofBoolean(true));
    values.set(PlayerView::tilesKey, TileGrid::single(TileGrid::empty).toJson());
    const SceneObject last = addPlayer(sprite.name, values, readSpriteInfo(sprite).sheet.origin);
    std::size_t index = 0;
    while (index < layout_.count(ObjectKind::Player) && layout_.isTileLayer(index))
        ++index;
    edit_.move(layout_.file(), last.path(), SceneObject::listPath(ObjectKind::Player), index);
    return added_.back() = {ObjectKind::Player, index};
}

SceneObject SceneBuilder::addText(Point position, const Json& font) {
    Json values = Json::object();
    values.set("text", Json::ofText(QCoreApplication::translate("TextTool", "Text").toStdString()));
    if (font)
        values.set("font", font);
    return addPlayer("label", values, position);
}

SceneObject SceneBuilder::addArea(ObjectKind kind, Rect rect) {
    if (kind == ObjectKind::Wall)
        return add(kind, toJson(rect));
    Json area = Json::object();
    area.set("name", Json::ofText(takeName(kind, kind == ObjectKind::Portal ? "exit" : "zone")))
        .set("rect", toJson(rect));
    if (kind == ObjectKind::Portal)
        area.set("through", Json::ofText(directionOf(wayOut(rect, layout_.area()))));
    return add(kind, area);
}

void SceneBuilder::drop(const ItemRef& item, Point point, int grid) {
    const Item* found = obtain(item);
    if (!found)
        return;
    const Project& source = item.in(layout_.project()) ? layout_.project() : library_;
    if (layout_.isRole() && (item.kind == FileKind::Background || item.kind == FileKind::Sound)) {
        edit_.refuse({"only players can be the parts of a role"_msg});
        return;
    }
    const Json name = Json::ofText(found->name);
    const auto placed = [&](std::string_view sprite) { return snapped(originFor(source, sprite, point), grid); };
    switch (item.kind) {
    case FileKind::Sprite: addPlayer(found->name, valuesFor(*found), placed(found->name)); break;
    case FileKind::Role:
        addPlayer(found->name, Json::object().set("role", name),
                  snapped(originOfRole(source, found->json(), point), grid));
        break;
    case FileKind::Emitter: addPlayer(found->name, Json::object().set("emitter", name), placed({})); break;
    case FileKind::Font: addText(placed({}), name); break;
    case FileKind::Background: edit_.set(layout_.file(), {"background"}, name); break;
    case FileKind::Sound: edit_.set(layout_.file(), {"music"}, name); break;
    case FileKind::Scene:
        edit_.set(layout_.file(), addArea(ObjectKind::Portal, Rect::at(placed({}), droppedPortal)).path() / "to", name);
        break;
    case FileKind::Behaviour:
        if (const Selection under = layout_.playersAt(point); !under.empty()) {
            addBehaviour(edit_, placedPlayer(layout_, under.front().index), found->name);
            added_.push_back(under.front());
        }
        break;
    default: break;
    }
}

bool canDrop(FileKind kind) {
    return kind != FileKind::Game && kind != FileKind::Table && kind != FileKind::Strings && kind != FileKind::Take;
}

} // namespace footlight
