#include "engine/project/player_paths.h"

namespace footlight {
namespace {

using Kind = SceneObject::Kind;

void addPlayers(const Json& list, const JsonPath& listPath, std::vector<JsonPath>& paths) {
    for (std::size_t index = 0; list.kind == Json::Kind::List && index < list.items.size(); ++index) {
        paths.push_back(listPath / index);
        if (const Json& parts = PlayerView(list.items[index]).parts())
            addPlayers(parts, listPath / index / PlayerView::partsKey, paths);
    }
}

} // namespace

JsonPath listPathIn(FileKind holder, Kind kind) {
    return holder == FileKind::Role && kind == Kind::Player ? JsonPath{PlayerView::partsKey}
                                                            : SceneObject::listPath(kind);
}

JsonPath pathIn(FileKind holder, SceneObject object) {
    return listPathIn(holder, object.kind) / object.index;
}

std::optional<SceneObject> objectOnPath(FileKind holder, const JsonPath& path) {
    if (holder == FileKind::Scene)
        return SceneObject::onPath(path);
    if (holder != FileKind::Role || path.size() < 2 || path[0].key != PlayerView::partsKey || !path[1].index)
        return std::nullopt;
    return SceneObject{Kind::Player, *path[1].index};
}

std::span<const Json> objectsOf(const Item& holder, Kind kind) {
    if (holder.kind == FileKind::Scene)
        return SceneView(holder.json()).objects(kind);
    const Json& parts = PlayerView(holder.json()).parts();
    if (kind != Kind::Player || parts.kind != Json::Kind::List)
        return {};
    return parts.items;
}

std::vector<JsonPath> playerPathsIn(FileKind holder, const Json& root) {
    std::vector<JsonPath> paths;
    const JsonPath list = listPathIn(holder, Kind::Player);
    addPlayers(valueAt(root, list), list, paths);
    return paths;
}

JsonPath playerOnPath(FileKind holder, const JsonPath& path) {
    const std::optional<SceneObject> object = objectOnPath(holder, path);
    if (!object || object->kind != Kind::Player)
        return {};
    std::size_t length = 2;
    while (length + 1 < path.size() && path[length].key == PlayerView::partsKey && path[length + 1].index)
        length += 2;
    return {path.begin(), path.begin() + static_cast<std::ptrdiff_t>(length)};
}

} // namespace footlight
