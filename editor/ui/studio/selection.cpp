#include "editor/ui/studio/selection.h"

#include "editor/document/document.h"
#include "editor/ui/studio/item_ref.h"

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
    if (change.addsOrRemoves() && !document_.project().find(FileKind::Scene, scene_))
        chooseScene();
    showTracked();
    if (renamed)
        emit sceneChanged();
}

void SceneSelection::setScene(std::string_view name) {
    const Item* item = document_.project().find(FileKind::Scene, name);
    const std::string spelt = item ? item->name : std::string(name);
    if (spelt == scene_)
        return;
    scene_ = spelt;
    tracked_.set({});
    const bool hadObjects = !std::exchange(objects_, {}).empty();
    emit sceneChanged();
    if (hadObjects)
        emit objectsChanged();
}

void SceneSelection::select(Selection objects) {
    const Item* scene = objects.empty() ? nullptr : document_.project().find(FileKind::Scene, scene_);
    std::erase_if(objects, [&](SceneObject object) { return !scene || !SceneView(scene->json()).contains(object); });
    std::vector<JsonPlace> places;
    places.reserve(objects.size());
    for (const SceneObject object : objects)
        places.push_back({scene->path, object.path()});
    tracked_.set(std::move(places));
    showTracked();
}

void SceneSelection::showTracked() {
    const Item* scene = tracked_.places().empty() ? nullptr : document_.project().find(FileKind::Scene, scene_);
    Selection objects;
    for (const JsonPlace& place : tracked_.places()) {
        if (const SceneObject object = *SceneObject::onPath(place.path);
            scene && SceneView(scene->json()).contains(object))
            objects.push_back(object);
    }
    if (objects == objects_)
        return;
    objects_ = std::move(objects);
    emit objectsChanged();
}

} // namespace footlight
