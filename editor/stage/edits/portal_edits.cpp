#include "editor/stage/edits/portal_edits.h"

#include "editor/stage/canvas/stage_geometry.h"
#include "editor/stage/edits/json_values.h"
#include "editor/stage/edits/scene_builder.h"
#include "editor/stage/edits/scene_edits.h"
#include "editor/ui/conversions.h"
#include "engine/base/strings.h"
#include "engine/cues/code.h"

namespace footlight {
namespace {

constexpr std::string_view travellerTag = "traveller";

bool leadsTo(const Json& portal, const Item& scene) {
    return foldCase(portal["to"].textOr()) == foldCase(scene.name);
}

/// The index of the portal that a traveller comes out of.
std::optional<std::size_t> arrivalOf(const Json& portal, const Item& destination) {
    const std::span<const Json> portals = SceneView(destination.json()).portals();
    for (std::size_t index = 0; index < portals.size(); ++index) {
        if (portal["arrive"] && sameValue(portals[index]["name"], portal["arrive"]))
            return index;
    }
    return {};
}

/// The doorway that someone who leaves by `rect` would come in by: across the scene.
Rect facing(Rect rect, Point step, Rect from, Rect to) {
    if (step.x != 0)
        rect.x = (step.x < 0 ? to : from).right() - rect.right();
    else
        rect.y = (step.y < 0 ? to : from).bottom() - rect.bottom();
    rect.x = std::max(0, std::min(rect.x, to.right() - rect.width));
    rect.y = std::max(0, std::min(rect.y, to.bottom() - rect.height));
    return rect;
}

} // namespace

void setDestination(Edit& edit, const SceneLayout& layout, std::size_t portal, std::string_view scene) {
    const SceneObject object{ObjectKind::Portal, portal};
    const Item* destination = scene.empty() ? nullptr : layout.project().find(FileKind::Scene, scene);
    Json arrive;
    if (destination) {
        for (const Json& other : SceneView(destination->json()).portals()) {
            const bool arrivesHere = other["arrive"].textOr() == layout.name(object);
            if (leadsTo(other, layout.item()) && &other != &layout.json(object) &&
                (arrivesHere || (!other["arrive"] && !arrive)))
                arrive = Json::ofText(other["name"].textOr());
        }
    }
    edit.set(layout.file(), object.path() / "to", destination ? Json::ofText(destination->name) : Json());
    edit.set(layout.file(), object.path() / "arrive", arrive);
}

bool lacksWayBack(const SceneLayout& layout, std::size_t portal) {
    const Json& json = layout.json({ObjectKind::Portal, portal});
    const Item* destination = json["to"] ? layout.project().find(FileKind::Scene, json["to"].text) : nullptr;
    if (!destination)
        return false;
    const std::optional<std::size_t> arrival = arrivalOf(json, *destination);
    const Json& back = valueAt(destination->json(), SceneObject{ObjectKind::Portal, arrival.value_or(SIZE_MAX)}.path());
    return !leadsTo(back, layout.item()) || !sameValue(back["arrive"], json["name"]);
}

void makeWayBack(Edit& edit, const SceneLayout& layout, std::size_t portal) {
    if (!lacksWayBack(layout, portal))
        return;
    const SceneObject here{ObjectKind::Portal, portal};
    const Json& json = layout.json(here);
    const SceneId other = layout.game().findScene(json["to"].text);
    const SceneLayout there(compileForStage(layout.project(), other, layout.game().cache), other);
    const std::optional<std::size_t> arrival = arrivalOf(json, there.item());
    SceneObject back{ObjectKind::Portal, arrival.value_or(0)};
    // A portal that already leads elsewhere keeps its way.
    if (!arrival || (there.json(back)["to"] && !leadsTo(there.json(back), layout.item()))) {
        SceneBuilder builder(edit, there);
        const Point step = stepOf(json["through"].textOr());
        const Rect rect = facing(layout.bounds(here), step, layout.area(), there.area());
        const std::string_view through = directionOf(Point() - step);
        const Json name = Json::ofText(builder.takeName(ObjectKind::Portal, "to_" + layout.item().name));
        back = builder.add(
            ObjectKind::Portal,
            Json::object().set("name", name).set("rect", toJson(rect)).set("through", Json::ofText(through)));
        edit.set(layout.file(), here.path() / "arrive", name);
    }
    edit.set(there.file(), back.path() / "to", Json::ofText(layout.item().name));
    edit.set(there.file(), back.path() / "arrive", json["name"]);
}

bool hasTraveller(const Compilation& compilation) {
    return !compilation.game->code->declared(NameKind::Tag, travellerTag).empty();
}

void makeTraveller(Edit& edit, const SceneLayout& layout, std::size_t player) {
    const SceneObject object{ObjectKind::Player, player};
    const Inheritance values = layout.values(player);
    if (values.role() && values.value("tags").origin != Origin::Own)
        edit.append(values.role().file->path(), {"tags"}, Json::ofText(travellerTag));
    else
        edit.append(layout.file(), object.path() / "tags", Json::ofText(travellerTag));
}

QStringList namesOfPortals(const Json& scene) {
    QStringList names;
    for (const Json& portal : SceneView(scene).portals())
        names << toQt(portal["name"].textOr());
    return names;
}

} // namespace footlight
