#include "editor/stage/canvas/ghost_overlay.h"

#include "editor/ui/studio/point_ghost.h"
#include "engine/draw/draw.h"

namespace footlight {
namespace {

void drawGhost(const World& world, std::span<const PlayerId> players, Point corner, Frame& frame) {
    constexpr double opacity = 0.6;
    for (const PlayerId player : players)
        drawPlayer(world, player, corner, opacity, frame);
}

std::optional<std::size_t> firstPlayer(const SceneLayout& scene, const std::function<bool(std::size_t)>& fits) {
    for (std::size_t player = 0; player < scene.count(ObjectKind::Player); ++player) {
        if (fits(player))
            return player;
    }
    return std::nullopt;
}

} // namespace

void drawGhostAtPoint(StageContext& context, const SceneLayout& scene, Point point, Point corner, Frame& frame) {
    const std::string name = ghostAtPoint(context.studio().navigation());
    if (name.empty())
        return;
    std::optional<std::size_t> placed =
        firstPlayer(scene, [&](std::size_t player) { return scene.name({ObjectKind::Player, player}) == name; });
    if (const SharedLayout role = placed ? nullptr : context.layout(ItemRef{FileKind::Role, name})) {
        drawGhost(role->world(), role->world().players(), corner - point, frame);
        return;
    }
    if (!placed)
        placed = firstPlayer(scene, [&](std::size_t player) {
            return std::ranges::count(scene.values(player).behaviours(), name, &Item::name) > 0;
        });
    if (placed) {
        const Point position = toPixel(scene.position({ObjectKind::Player, *placed}));
        drawGhost(scene.world(), scene.withParts(*placed), corner - (point - position), frame);
    }
}

} // namespace footlight
