#include "editor/import/maps/map_roles.h"

#include "editor/document/items.h"
#include "editor/import/maps/map_draft.h"
#include "engine/base/strings.h"
#include "engine/cues/compile.h"
#include "engine/project/inheritance.h"

namespace footlight::importing {
namespace {

constexpr std::array lookKeys{"sprite",  "frame", "animation", "scale",  "scale_x", "scale_y",
                              "stretch", "shape", "width",     "height", "color"};

Json newRole(Json role, std::span<Json* const> players) {
    const auto hasSprite = [](const Json* player) { return (*player)["sprite"].is(Json::Kind::Text); };
    if (std::ranges::all_of(players, hasSprite)) {
        for (const char* key : {"sprite", "frame"}) {
            if (const Json& value = (*players[0])[key])
                role.set(key, value);
        }
    }
    Json variables = Json::object();
    std::set<std::string> declared;
    for (const Json* player : players) {
        for (const Json& variable : PlayerView(*player).variables().items) {
            if (declared.insert(variable.key).second)
                addMember(variables, variable.key, blankLiteral(*declaredType(variable)));
        }
    }
    if (!variables.items.empty())
        role.set(OwnerView::variablesKey, std::move(variables));
    return role;
}

/// From its origin to the middle of its bottom edge.
Vec2 feetOf(Size size, Point origin) {
    return {size.width / 2.0 - origin.x, 1.0 * size.height - origin.y};
}

/// It shows its role's sprite, and stands where its own picture did.
void dressAsRole(Json& player, const Json& described, const OutsideMap& map, const Sheet& sheet) {
    Vec2 feet = feetOf({described["width"].integerOr(0), described["height"].integerOr(0)}, {});
    if (const auto own = std::ranges::find(map.sprites, player["sprite"].text, &MapSprite::id);
        own != map.sprites.end())
        feet = feetOf(own->frameSize, own->origin) * player["scale"].numberOr(1);
    else if (!described["shape"])
        return;
    const Vec2 move = Vec2{feet.x * player["scale_x"].numberOr(1), feet.y * player["scale_y"].numberOr(1)} -
                      feetOf(sheet.frameSize, sheet.origin);
    player.set("x", roundedJson(player["x"].number + (player["flip_x"] ? -move.x : move.x)));
    player.set("y", roundedJson(player["y"].number + (player["flip_y"] ? -move.y : move.y)));
    for (const char* key : lookKeys)
        removeMember(player, key);
}

void keepTypesApart(Json& player, const Inheritance& role, MapNotes& notes) {
    Json* variables = memberOf(player, OwnerView::variablesKey);
    if (!variables)
        return;
    for (Json& variable : variables->items) {
        const Sourced inherited = role.variable(variable.key);
        if (!inherited || declaredType(*inherited).value_or(Type()) == *declaredType(variable))
            continue;
        const std::string name = freeName(
            variable.key, [&](const std::string& other) { return (*variables)[other] || role.variable(other); });
        notes.add("Properties of another type than their role's variables get other names"_msg,
                  variable.key + " → " + name);
        variable.key = name;
    }
}

void cast(Json& player, const Json& role, const Json& described, const OutsideMap& map, const Project& project) {
    const Item* sprite = project.find(FileKind::Sprite, role["sprite"].textOr());
    const bool hasOwnArt = sprite && !sprite->json()["editor"]["map"];
    const bool isArea = player["shape"].textOr("none") != "none";
    if (hasOwnArt && !isArea)
        dressAsRole(player, described, map, readSpriteInfo(*sprite).sheet);
    if (player["sprite"] && role["frame"] && !player["frame"])
        player.set("frame", Json::ofNumber(0));
    if (player["sprite"] && role["animation"] && !player["animation"])
        player.set("animation", Json::null());
    const bool isShown = role["sprite"] || role["shape"] || role["text"] || player["sprite"];
    for (const Json& value : described.items) {
        const bool isLook = std::ranges::find(lookKeys, value.key) != lookKeys.end();
        if (!role[value.key] && !player[value.key] && !(isLook && isShown))
            player.set(value.key, value);
    }
}

} // namespace

std::map<std::string, Json> castRoles(std::span<Json* const> players, const OutsideMap& map, const Project& project,
                                      MapNotes& notes) {
    std::map<std::string, std::vector<Json*>> byRole;
    for (Json* player : players) {
        if (const std::string_view role = PlayerView(*player).role(); !role.empty())
            byRole[foldCase(freeItemName(Project(), FileKind::Role, role))].push_back(player);
    }
    std::map<std::string, Json> made;
    for (const auto& [folded, members] : byRole) {
        const std::string className(PlayerView(*members[0]).role());
        const Json described = map.roles.contains(className) ? map.roles.at(className) : Json::object();
        const Item* old = project.find(FileKind::Role, folded);
        const std::string name = old ? old->name : freeItemName(Project(), FileKind::Role, className);
        const Json& role = old ? old->json() : made[name] = newRole(described, members);
        const Inheritance inheritance(project, role);
        // The sprite of a new role is still an id of the map's.
        const Project none;
        for (Json* player : members) {
            player->set("role", Json::ofText(name));
            cast(*player, role, described, map, old ? project : none);
            keepTypesApart(*player, inheritance, notes);
        }
    }
    return made;
}

} // namespace footlight::importing
