#include "editor/ui/studio/selection.h"

#include "editor/document/document.h"
#include "engine/project/player_paths.h"

namespace footlight {

SceneSelection::SceneSelection(Document& document) : document_(document), tracked_(document) {
    chooseScene();
    connect(&document, &Document::changed, this, &SceneSelection::follow);
}

void SceneSelection::chooseScene() {
    const Project& project = document_.project();
    const Item* settings = project.settings();
    const Item* start = settings ? project.find(FileKind::Scene, settings->json()["start"].textOr()) : nullptr;
    const std::span<const Item> scenes = project.items(FileKind::Scene);
    setScene(start ? start->name : scenes.empty() ? std::string() : scenes.front().name);
}

void SceneSelection::follow(const Change& change) {
    if (change.onlyPixels())
        return;
    tracked_.follow(change);
    const std::optional<ItemRef> renamed = ItemRef{FileKind::Scene, scene_}.renamedBy(change);
    if (renamed)
        scene_ = renamed->name;
    const std::optional<ItemRef> renamedRole = ItemRef{FileKind::Role, role_}.renamedBy(change);
    if (renamedRole)
        role_ = renamedRole->name;
    if (change.addsOrRemoves() && !document_.project().find(FileKind::Scene, scene_))
        chooseScene();
    else if (change.addsOrRemoves() && !staged().in(document_.project()))
        setScene(scene_);
    showTracked();
    if (renamed || renamedRole)
        emit sceneChanged();
}

void SceneSelection::setScene(std::string_view name) {
    setStaged({FileKind::Scene, std::string(name)});
}

void SceneSelection::setStaged(const ItemRef& item) {
    const Item* found = item.in(document_.project());
    const ItemRef spelt = found ? ItemRef::of(*found) : item;
    if (spelt == staged())
        return;
    role_.clear();
    (spelt.kind == FileKind::Role ? role_ : scene_) = spelt.name;
    tracked_.set({});
    const bool hadObjects = !std::exchange(objects_, {}).empty();
    emit sceneChanged();
    if (hadObjects)
        emit objectsChanged();
}

void SceneSelection::select(Selection objects) {
    const Item* item = objects.empty() ? nullptr : staged().in(document_.project());
    std::erase_if(objects,
                  [&](SceneObject object) { return !item || object.index >= objectsOf(*item, object.kind).size(); });
    std::vector<JsonPlace> places;
    places.reserve(objects.size());
    for (const SceneObject object : objects)
        places.push_back({item->path, pathIn(item->kind, object)});
    tracked_.set(std::move(places));
    showTracked();
}

void SceneSelection::showTracked() {
    const Item* item = tracked_.places().empty() ? nullptr : staged().in(document_.project());
    Selection objects;
    for (const JsonPlace& place : tracked_.places()) {
        if (const std::optional<SceneObject> object = objectOnPath(staged().kind, place.path);
            item && object && object->index < objectsOf(*item, object->kind).size())
            objects.push_back(*object);
    }
    if (objects == objects_)
        return;
    objects_ = std::move(objects);
    emit objectsChanged();
}

} // namespace footlight
