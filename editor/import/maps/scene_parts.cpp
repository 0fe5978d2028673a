#include "editor/import/maps/scene_parts.h"

namespace footlight::importing {
namespace {

constexpr char referenceMark = '\0';

void moveNumber(Json* number, int by) {
    if (number && number->is(Json::Kind::Number))
        number->number += by;
}

/// A list that begins with x and y.
void movePlace(Json* place, Point by) {
    if (!place || place->items.size() < 2)
        return;
    moveNumber(&place->items.front(), by.x);
    moveNumber(&place->items[1], by.y);
}

void movePlayer(Json& player, Point by) {
    player.set("x", Json::ofNumber(player["x"].numberOr(0) + by.x));
    player.set("y", Json::ofNumber(player["y"].numberOr(0) + by.y));
    Json* variables = memberOf(player, OwnerView::variablesKey);
    if (Json* path = variables ? memberOf(*variables, "path") : nullptr) {
        for (Json& point : path->items)
            movePlace(&point, by);
    }
}

} // namespace

std::string listKeyOf(PartKind kind) {
    return SceneObject::listPath(kind)[0].key;
}

Json* memberOf(Json& object, std::string_view key) {
    const auto found = std::ranges::find(object.items, key, &Json::key);
    return found == object.items.end() ? nullptr : &*found;
}

void addMember(Json& object, std::string_view key, Json value) {
    object.items.emplace_back(std::move(value)).key = key;
}

void removeMember(Json& object, std::string_view key) {
    std::erase_if(object.items.values(), [&](const Json& member) { return member.key == key; });
}

std::span<Json> partsOf(Json& scene, PartKind kind) {
    Json* list = memberOf(scene, listKeyOf(kind));
    return list ? std::span(list->items.values()) : std::span<Json>();
}

std::string_view sourceIdOf(const Json& part) {
    return part["editor"]["source"].textOr();
}

void setSourceId(Json& part, std::string_view id) {
    part.set("editor", Json::object().set("source", Json::ofText(id)));
}

Json referenceTo(std::string_view id) {
    return Json::ofText(referenceMark + std::string(id));
}

void resolveReferences(Json& value, const std::map<std::string, std::string, std::less<>>& namesById) {
    if (value.text.starts_with(referenceMark)) {
        const auto name = namesById.find(std::string_view(value.text).substr(1));
        value.text = name == namesById.end() ? "" : name->second;
    }
    if (value.items.row())
        return;
    for (Json& item : value.items)
        resolveReferences(item, namesById);
}

void moveParts(Json& scene, Point by) {
    if (by == Point())
        return;
    for (Json& player : partsOf(scene, PartKind::Player))
        movePlayer(player, by);
    for (Json& wall : partsOf(scene, PartKind::Wall))
        movePlace(&wall, by);
    for (const PartKind kind : {PartKind::Zone, PartKind::Portal}) {
        for (Json& area : partsOf(scene, kind))
            movePlace(memberOf(area, "rect"), by);
    }
}

std::string NamePool::take(const std::string& wanted) {
    const auto [first, isFree] = lastNumbers_.try_emplace(wanted, 1);
    if (isFree)
        return wanted;
    while (true) {
        std::string name = wanted + '_' + std::to_string(++first->second);
        if (lastNumbers_.try_emplace(name, 1).second)
            return name;
    }
}

} // namespace footlight::importing
