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

void moveObject(Edit& edit, const SceneLayout& layout, SceneObject object, Point by) {
    if (object.kind == ObjectKind::Player)
        movePlayer(edit, layout.file(), layout.pathOf(object), layout.values(object.index), by);
    else
        setRect(edit, layout, object, layout.bounds(object).moved(by));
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
