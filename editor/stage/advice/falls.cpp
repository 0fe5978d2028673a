#include "editor/stage/advice/falls.h"

namespace footlight {
namespace {

constexpr int mostTicks = 240;
/// More than these are rain, or a heap.
constexpr std::size_t mostFallers = 16;

struct Floor {
    PlayerId player;
    double top;
};

struct Faller {
    PlayerId id;
    Box start;
    std::optional<Floor> floor;
    Fall fall;
    double lowest = start.bottom;
    bool isFalling = true;
    bool hasLanded = false;
};

bool is(const World& world, PlayerId player, Property property) {
    return world.number(player, property) != 0;
}

bool standsInScene(const World& world, PlayerId player) {
    return world.sceneOf(player) == world.scene() && world.placedIndex(player) >= 0 && !world.parentOf(player) &&
           is(world, player, Property::Visible) && world.number(player, Property::Parallax) == 1;
}

/// As blocks that are laid side by side are.
bool hasNeighbourLikeIt(const World& world, std::span<const PlayerId> players, PlayerId block) {
    const Box box = world.box(block);
    return std::ranges::any_of(players, [&](PlayerId other) {
        return other != block && world.number(other, Property::Sprite) == world.number(block, Property::Sprite) &&
               std::fabs(world.box(other).top - box.top) <= 2 && world.box(other).overlaps(box.grown(2));
    });
}

/// The nearest thing beneath that looks like a floor, and is not solid.
std::optional<Floor> seemingFloorUnder(const World& world, std::span<const PlayerId> players, const Box& box,
                                       int sceneBottom) {
    const Point middle = toPixel(box.centre());
    std::optional<Floor> nearest;
    for (const PlayerId player : players) {
        const Rect bounds = world.pictureBounds(player);
        const bool isBackdrop = world.covers(player, {middle.x, toPixel(box.top)});
        if (middle.x < bounds.x || middle.x >= bounds.right() || isBackdrop || is(world, player, Property::Solid) ||
            is(world, player, Property::Gravity) || !world.property(player, Property::Text).textOr().empty())
            continue;
        if (!world.hasTiles(player) && bounds.width < 1.5 * box.width() && !hasNeighbourLikeIt(world, players, player))
            continue;
        const int last = std::min({bounds.bottom(), sceneBottom, nearest ? toPixel(nearest->top) : sceneBottom});
        for (int y = std::max({middle.y, bounds.y, 0}); y < last; ++y) {
            if (world.covers(player, {middle.x, y})) {
                nearest = {player, 1.0 * y};
                break;
            }
        }
    }
    return nearest;
}

bool hasSolidIn(const World& world, std::span<const PlayerId> players, PlayerId self, const Box& area) {
    const auto reaches = [&](const World::SolidPart& part) {
        Box around{part.corners[0].x, part.corners[0].y, part.corners[0].x, part.corners[0].y};
        for (const Vec2 corner : part.corners)
            around = around.united({corner.x, corner.y, corner.x, corner.y});
        return around.overlaps(area);
    };
    return std::ranges::any_of(world.game()->scenes[world.scene().index()].walls,
                               [&](Rect wall) { return Box::of(wall).overlaps(area); }) ||
           std::ranges::any_of(players, [&](PlayerId player) {
               return player != self && is(world, player, Property::Solid) &&
                      std::ranges::any_of(world.solidPartsNear(player, area), reaches);
           });
}

bool startsOnItsFloor(const Faller& faller) {
    return faller.floor && faller.floor->top <= faller.start.bottom + faller.start.height();
}

std::vector<Faller> fallersIn(const World& world, int sceneBottom) {
    std::vector<PlayerId> players = world.players();
    std::erase_if(players, [&](PlayerId player) { return !standsInScene(world, player); });
    std::vector<Faller> fallers;
    std::size_t tried = 0;
    for (const PlayerId id : players) {
        const Box box = world.box(id);
        if (world.number(id, Property::Gravity) <= 0 || box.empty() || world.hasTiles(id) || ++tried > mostFallers)
            continue;
        const auto indexOf = [&](PlayerId player) { return static_cast<std::size_t>(world.placedIndex(player)); };
        Faller faller{id,
                      box,
                      seemingFloorUnder(world, players, box, sceneBottom),
                      {indexOf(id), is(world, id, Property::Blocked), {}, toPixel(box.bottom)}};
        // Leaves and sparks fall through everything, but nobody stands them on a floor first.
        const bool standsOnSolid =
            hasSolidIn(world, players, id, {box.left, box.centre().y, box.right, box.bottom + box.height()});
        if (!faller.fall.isBlocked && !standsOnSolid && !startsOnItsFloor(faller))
            continue;
        if (faller.floor && (faller.fall.isBlocked || startsOnItsFloor(faller)))
            faller.fall.floor = indexOf(faller.floor->player);
        fallers.push_back(faller);
    }
    return fallers;
}

} // namespace

std::vector<Fall> findFalls(const SharedGame& game, SceneId scene) {
    World world(game, {.scene = scene});
    if (world.scene() != scene)
        return {};
    const int sceneBottom = std::max(game->scenes[scene.index()].size.height, game->size.height);
    std::vector<Faller> fallers = fallersIn(world, sceneBottom);
    for (int tick = 0; tick < mostTicks && std::ranges::any_of(fallers, &Faller::isFalling); ++tick) {
        world.step();
        for (Faller& faller : fallers) {
            if (!faller.isFalling)
                continue;
            faller.isFalling = world.exists(faller.id) && !world.report().sceneChanged;
            if (!faller.isFalling)
                continue;
            const double bottom = world.box(faller.id).bottom;
            // One that rises again is in the hands of its cues.
            const bool rises = bottom < faller.lowest;
            faller.lowest = std::max(faller.lowest, bottom);
            faller.hasLanded = is(world, faller.id, Property::OnFloor);
            faller.isFalling = !faller.hasLanded && !rises && faller.lowest <= sceneBottom;
        }
    }
    std::vector<Fall> falls;
    for (const Faller& faller : fallers) {
        const bool fallsOut = !faller.hasLanded && faller.lowest > sceneBottom && faller.start.bottom <= sceneBottom;
        const bool landsLower = faller.hasLanded && startsOnItsFloor(faller) &&
                                faller.lowest > faller.floor->top + 2 * faller.start.height();
        if (fallsOut || landsLower)
            falls.push_back(faller.fall);
    }
    return falls;
}

} // namespace footlight
