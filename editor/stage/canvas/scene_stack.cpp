#include "editor/stage/canvas/scene_stack.h"

#include "engine/base/limits.h"
#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/sim/scenes/arranging.h"

namespace footlight {
namespace {

constexpr double ghostOpacity = 0.35;

World stage(const Game& game, SceneId scene) {
    return arranged(World::staged(compileForStage(game.project, scene, game.cache), scene));
}

/// Mixes the usual sign of clearness into what the frame shows, or with `covers` puts it in its place.
void drawChecks(Point corner, bool covers, Frame& frame) {
    constexpr int side = 8;
    const int kept = covers ? 0 : 2;
    Color* pixel = frame.pixels().data();
    for (int y = corner.y; y < corner.y + frame.size().height; ++y) {
        for (int x = corner.x; x < corner.x + frame.size().width; ++x, ++pixel) {
            const int grey = ((x ^ y) & side) == 0 ? 88 : 112;
            const auto mixed = [&](int level) { return static_cast<std::uint8_t>((level * kept + grey) / (kept + 1)); };
            *pixel = {mixed(pixel->r), mixed(pixel->g), mixed(pixel->b)};
        }
    }
}

} // namespace

bool mayBeClear(const SceneLayout& layout) {
    return !layout.isRole() && !layout.info().color && !layout.info().background;
}

JsonPath roomBeneathPath() {
    return {"editor", "over"};
}

const Item* roomBeneath(const SceneLayout& layout) {
    const Project& project = layout.project();
    const Json& chosen = valueAt(layout.item().json(), roomBeneathPath());
    if (!mayBeClear(layout) || chosen.is(Json::Kind::Null))
        return nullptr;
    if (const Item* room = project.find(FileKind::Scene, chosen.textOr()))
        return room;
    for (const Item& scene : project.items(FileKind::Scene)) {
        for (const Json& name : scene.json()[SceneView::opensKey].items) {
            if (project.find(FileKind::Scene, name.textOr()) == &layout.item())
                return &scene;
        }
    }
    return nullptr;
}

void SceneStack::draw(const SceneLayout& layout, bool withOpens, Darkness darkness, Point corner, Frame& frame) {
    follow(layout, withOpens);
    const bool isChosenClear = static_cast<bool>(valueAt(layout.item().json(), roomBeneathPath()));
    if (layout.isRole() || beneath_ || (mayBeClear(layout) && (openedByCues_ || isChosenClear))) {
        if (beneath_)
            drawScene(*beneath_, corner, frame, darkness);
        drawChecks(corner, !beneath_, frame);
        drawSceneOver(layout.world(), corner, frame, darkness);
    } else {
        drawScene(layout.world(), corner, frame, darkness);
    }
    for (const std::size_t ghost : layout.ghosts()) {
        for (const PlayerId player : layout.withParts(ghost))
            drawPlayer(layout.world(), player, corner, ghostOpacity, frame);
    }
    for (const World& opened : above_)
        drawSceneOver(opened, corner, frame, darkness);
}

void SceneStack::follow(const SceneLayout& layout, bool withOpens) {
    if (const std::pair now(layout.world().game(), withOpens); std::exchange(followed_, now) == now)
        return;
    beneath_.reset();
    if (const Item* room = roomBeneath(layout))
        beneath_ = stage(layout.game(), SceneId::at(room->index));
    above_.clear();
    // A game that is compiled for one scene knows only of that scene's own `opens`.
    std::vector<SceneId> scenes{layout.world().scene()};
    for (std::size_t i = 0; withOpens && i < scenes.size() && i <= limits::openScenes; ++i) {
        const Game& game = i == 0 ? layout.game() : *above_.emplace_back(stage(layout.game(), scenes[i])).game();
        for (const SceneId opened : game.scenesOpenedBy(scenes[i])) {
            if (std::ranges::count(scenes, opened) == 0)
                scenes.push_back(opened);
        }
    }
}

} // namespace footlight
