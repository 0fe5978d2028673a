#include "engine/draw/darkness.h"

#include "engine/base/limits.h"
#include "engine/base/thread_storage.h"
#include "engine/draw/dye.h"
#include "engine/draw/light_map.h"
#include "engine/sim/space/obstacles.h"

namespace footlight {
namespace {

struct Lamp {
    Light light;
    bool castsShadows;
};

/// Kept from frame to frame, for their memory.
struct Lighting {
    LightMap map;
    std::vector<Lamp> lamps;
    std::vector<Rect> blockers; ///< On the screen.
};

void gatherLamps(const WorldState& world, const Stage& stage, std::optional<Point> fixedCorner, Rect screen,
                 std::vector<Lamp>& lamps) {
    lamps.clear();
    for (const Slot slot : stage.drawOrder) {
        const LookRow* look = findLook(world, slot);
        const PropertyRow& row = world.cast.properties[slot];
        if (!look || (*look)[Property::Light] < 1 || !row.is(Property::Visible))
            continue;
        const Point corner = fixedCorner.value_or(viewCorner(stage, row[Property::Parallax]));
        const Light light{middleOfPicture(world, slot) - corner,
                          std::min(toPixel((*look)[Property::Light]), limits::lightRadius),
                          *look->color(Property::LightColor), look->choice<LightEdge>(Property::LightEdge)};
        if (!light.bounds().intersected(screen).empty() && lamps.size() < limits::lights)
            lamps.push_back({light, look->is(Property::LightShadows)});
    }
}

/// Those of all lamps, since each search looks at every player.
void gatherBlockers(const WorldState& world, const Stage& stage, Point corner, Rect screen, Lighting& lighting) {
    lighting.blockers.clear();
    Rect reach;
    for (const Lamp& lamp : lighting.lamps) {
        // Only what lies between a light and the screen can hide it.
        const Rect between = screen.united(Rect::at(lamp.light.middle - Point{1, 1}, {2, 2}));
        if (lamp.castsShadows)
            reach = reach.united(lamp.light.bounds().intersected(between).moved(corner));
    }
    if (reach.empty())
        return;
    forEachObstacle(world, stage, Box::of(reach), [&](const Obstacle& obstacle) {
        if (obstacle.topOnly || !obstacle.box.overlaps(Box::of(reach)))
            return;
        forEachStep(obstacle, [&](const Box& box) {
            const Point first = toPixel(Vec2{box.left, box.top}) - corner;
            const Point last = toPixel(Vec2{box.right, box.bottom}) - corner;
            lighting.blockers.push_back(Rect::between(first.x, first.y, last.x, last.y));
        });
    });
}

} // namespace

void drawDarkness(const WorldState& world, const Stage& stage, std::optional<Point> fixedCorner,
                  Compositor& compositor) {
    thread_local auto& lighting = keptForThread<Lighting>();
    const int depth = toAlpha(stage.effects.darkness);
    const Color darkest = world.game->scenes[stage.scene.index()].darknessColor;
    const auto left = [depth](int channel) { return static_cast<std::uint8_t>(255 - scaled(255 - channel, depth)); };
    const Point corner = fixedCorner.value_or(viewCorner(stage, 1));
    gatherLamps(world, stage, fixedCorner, compositor.screen(), lighting.lamps);
    gatherBlockers(world, stage, corner, compositor.screen(), lighting);
    lighting.map.begin(compositor.screen().size(), {left(darkest.r), left(darkest.g), left(darkest.b)}, corner,
                       compositor.kernels());
    for (const Lamp& lamp : lighting.lamps)
        lighting.map.add(lamp.light,
                         std::span(lighting.blockers).first(lamp.castsShadows ? lighting.blockers.size() : 0));
    lighting.map.apply(compositor);
}

} // namespace footlight
