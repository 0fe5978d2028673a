#include "engine/project/views.h"

#include <algorithm>
#include <array>

namespace footlight {
namespace {

/// In the order of `SceneObject::Kind`.
constexpr std::array<std::string_view, 4> listKeys{"players", "portals", "walls", "zones"};

std::string_view listKey(SceneObject::Kind kind) {
    return listKeys[static_cast<std::size_t>(kind)];
}

} // namespace

std::optional<SceneObject> SceneObject::onPath(const JsonPath& path) {
    if (path.size() < 2 || !path[1].index)
        return std::nullopt;
    const auto* key = std::ranges::find(listKeys, path[0].key);
    if (key == listKeys.end())
        return std::nullopt;
    return SceneObject{static_cast<Kind>(key - listKeys.begin()), *path[1].index};
}

JsonPath SceneObject::listPath(Kind kind) {
    return {listKey(kind)};
}

std::span<const Json> SceneView::objects(SceneObject::Kind kind) const {
    const Json* list = json().member(listKey(kind));
    if (!list || list->kind != Json::Kind::List)
        return {};
    return list->items;
}

std::vector<PlayerView> SceneView::players() const {
    const std::span<const Json> all = objects(SceneObject::Kind::Player);
    return std::vector<PlayerView>(all.begin(), all.end());
}

} // namespace footlight
