#include "editor/ui/look/staged_role.h"

#include "editor/document/items.h"
#include "engine/cues/compile.h"
#include "engine/project/inheritance.h"
#include "engine/project/views.h"

namespace footlight {

World stageRole(const Project& project, const Item& role, std::shared_ptr<AssetCache> cache) {
    Json player = Json::object().set("name", Json::ofText(role.name)).set("role", Json::ofText(role.name));
    using enum Property;
    for (const Property property : {X, Y, Angle, FlipX, FlipY, Scale, ScaleX, ScaleY, Opacity, Visible})
        player.set(describe(property).field.key, defaultValue(describe(property).field.key));
    const Json scene =
        Json::object().set(SceneObject::listPath(SceneObject::Kind::Player).front().key, Json::list({player}));
    const std::string name = freeItemName(project, FileKind::Scene, role.name);
    const Project withScene = project.with({{pathOf(FileKind::Scene, name), fileInMemory(share(toJsonText(scene)))}});
    const auto id = SceneId::at(withScene.find(FileKind::Scene, name)->index);
    return World::staged(compileForStage(withScene, id, std::move(cache)), id);
}

PlayerId playerOfRole(const World& staged) {
    return staged.wholeOf(staged.players().front());
}

} // namespace footlight
