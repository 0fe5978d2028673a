#include "editor/stage/edits/scene_edits.h"

#include "editor/stage/edits/json_values.h"

namespace footlight {

PlayerOrRole placedPlayer(const SceneLayout& layout, std::size_t player) {
    return {layout.project(), layout.file(), layout.pathOf({ObjectKind::Player, player})};
}

void setRect(Edit& edit, const SceneLayout& layout, SceneObject object, Rect rect) {
    edit.set(layout.file(), object.kind == ObjectKind::Wall ? layout.pathOf(object) : layout.pathOf(object) / "rect",
             toJson(rect));
}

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

void moveObject(Edit& edit, const SceneLayout& layout, SceneObject object, Point by) {
    if (object.kind != ObjectKind::Player) {
        setRect(edit, layout, object, layout.bounds(object).moved(by));
        return;
    }
    if (const Json path = movedPath(layout.json(object), by))
        edit.set(layout.file(), layout.pathOf(object) / OwnerView::variablePath("path"), path);
    for (const auto& [key, distance] : {std::pair("x", by.x), std::pair("y", by.y)}) {
        if (distance != 0)
            edit.set(layout.file(), layout.pathOf(object) / key,
                     tidyNumber(layout.value(object.index, key).number + distance));
    }
}

void removeObjects(Edit& edit, const SceneLayout& layout, Selection objects) {
    std::ranges::sort(objects, std::greater());
    for (const SceneObject object : objects)
        edit.remove(layout.file(), layout.pathOf(object));
}

void setEditorFlag(Edit& edit, const SceneLayout& layout, const Selection& objects, const char* flag, bool on) {
    for (const SceneObject object : objects) {
        const Json& notes = layout.json(object)["editor"];
        const JsonPath path = layout.pathOf(object) / "editor";
        if (on && object.kind != ObjectKind::Wall)
            edit.set(layout.file(), path / flag, Json::ofBoolean(true));
        else if (notes[flag])
            edit.remove(layout.file(), notes.items.size() == 1 ? path : path / flag);
    }
}

} // namespace footlight
