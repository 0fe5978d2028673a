#include "editor/document/player_moves.h"

#include "editor/document/edit.h"
#include "editor/document/tidy_number.h"
#include "engine/project/views.h"

namespace footlight {

Json movedPath(const Json& player, Point by) {
    Json path = PlayerView(player).variables()["path"];
    const auto isPoint = [](const Json& point) {
        return point.items.size() == 2 && point[0].is(Json::Kind::Number) && point[1].is(Json::Kind::Number);
    };
    if (!path.is(Json::Kind::List) || !std::ranges::all_of(path.items, isPoint))
        return {};
    for (Json& point : path.items)
        point = Json::list({tidyNumber(point[0].number + by.x), tidyNumber(point[1].number + by.y)});
    return path;
}

void movePlayer(Edit& edit, std::string_view file, const JsonPath& path, const Inheritance& player, Point by) {
    if (const Json points = movedPath(*player.own(), by))
        edit.set(file, path / OwnerView::variablePath("path"), points);
    for (const auto& [key, distance] : {std::pair("x", by.x), std::pair("y", by.y)}) {
        if (distance != 0)
            edit.set(file, path / key, tidyNumber(player.valueOrDefault(key).number + distance));
    }
}

} // namespace footlight
