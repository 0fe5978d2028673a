#include "engine/sim/scenes/camera.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"

#include <utility>

namespace footlight {
namespace {

/// Just under a half, at which a steady lag would often lie exactly, and flicker.
constexpr double rounding = 0.4903;
constexpr double nearEnough = 1.0 / 64;
constexpr double sameSpeed = 1.0 / 4096;

double within(double value, double least, double most) {
    return value > least ? std::min(value, most) : least;
}

/// Where the view's left or top edge may be.
struct Range {
    double least = 0;
    double most = 0;

    double nearest(double place) const { return within(place, least, most); }
    /// A room that is smaller than the view is shown in its middle.
    Range inRoom(int start, int length, int view) const {
        const int spare = length - view;
        const int first = start + std::min(0, spare / 2);
        return {nearest(first), nearest(first + std::max(0, spare))};
    }
};

/// What one axis of a camera goes by in a tick.
struct Pursuit {
    double position = 0; ///< The player's.
    int pixel = 0;       ///< At which it is drawn.
    int toEdge = 0;      ///< From there to the edge of a view that has it in the middle.
    double deadZone = 0;
    double lookAhead = 0;
    double smoothing = 0;
    Range scene{};
    Range room{};
};

/// Gives the view's new edge. It is measured from the player's picture, which therefore never jitters.
double pursue(CameraAxis& axis, double edge, const Pursuit& by) {
    const double centred = by.position + by.toEdge;
    const bool isPlain = by.deadZone == 0 && by.lookAhead == 0 && by.smoothing == 0;
    if (isPlain || !axis.isPlaced) {
        axis = {true, centred, 0, by.room.nearest(centred), by.position, by.pixel};
        return by.room.nearest(by.pixel + by.toEdge);
    }
    const double playerMove = by.position - std::exchange(axis.playerPosition, by.position);
    const double playerStep = 1.0 * by.pixel - std::exchange(axis.playerPixel, by.pixel);
    const double aim = within(axis.aim, centred - by.deadZone / 2, centred + by.deadZone / 2);
    axis.lead = within(axis.lead + aim - axis.aim, -by.lookAhead, by.lookAhead);
    axis.aim = aim;
    const double goal = by.room.nearest(aim + axis.lead);
    const double before = by.scene.nearest(axis.place);
    const double left = (goal - before) * by.smoothing / (by.smoothing + 1);
    axis.place = std::fabs(left) < nearEnough ? goal : goal - left;
    if (axis.place == by.room.least || axis.place == by.room.most)
        return axis.place;

    // Rounding must take it neither against its own way, nor past a player that is no slower than it is.
    const double way = axis.place == before ? 0 : axis.place > before ? 1 : -1;
    const bool trails = (playerMove - (axis.place - before)) * way > -sameSpeed;
    const double wanted = by.pixel + toPixel(axis.place - by.position + rounding);
    edge += way * within((wanted - edge) * way, 0, trails ? std::max(0.0, playerStep * way) : farthestPixel);
    return (by.room.nearest(axis.place) == axis.place ? by.room : by.scene).nearest(edge);
}

/// The index of the zone, or -1.
int roomAt(const SceneInfo& scene, Symbol name, Vec2 point, int last) {
    const auto count = name ? static_cast<int>(scene.zones.size()) : 0;
    const auto holds = [&](int zone) {
        return scene.zones[zone].symbol == name && Box::of(scene.zones[zone].rect).contains(point);
    };
    if (last >= 0 && last < count && holds(last))
        return last;
    for (int zone = 0; zone < count; ++zone) {
        if (holds(zone))
            return zone;
    }
    return -1;
}

/// From its origin. An animation's own box would jolt the camera whenever it began.
Vec2 middleOf(const WorldState& world, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    if (row.sprite() && row[Property::Animation] >= 0)
        return placeBox(world, slot, stretchedBox(world, slot, spriteInfoOf(world, slot).box)).centre();
    return shapeOf(world, slot).centre();
}

} // namespace

CameraSettings cameraSettingsOf(const WorldState& world, const Stage& stage) {
    const CameraState& state = stage.cameraState;
    CameraSettings settings = world.game->scenes[stage.scene.index()].camera;
    const auto take = [](double& setting, std::optional<double> assigned) {
        setting = within(assigned.value_or(setting), 0, limits::coordinate);
    };
    settings.zoom = zoomOf(world, stage);
    take(settings.smoothing, state.smoothing);
    take(settings.deadZone.x, state.deadZoneWidth);
    take(settings.deadZone.y, state.deadZoneHeight);
    take(settings.lookAhead.x, state.lookAheadX);
    take(settings.lookAhead.y, state.lookAheadY);
    if (state.room)
        settings.room = world.code->symbols.find(*state.room);
    return settings;
}

int zoomOf(const WorldState& world, const Stage& stage) {
    const std::optional<double>& assigned = stage.cameraState.zoom;
    return assigned ? toPixel(within(*assigned, 1, limits::cameraZoom) + 0.5)
                    : world.game->scenes[stage.scene.index()].camera.zoom;
}

Size viewSizeOf(const WorldState& world, const Stage& stage) {
    return world.game->size.dividedUp(zoomOf(world, stage));
}

Box deadZoneOf(const WorldState& world, const Stage& stage) {
    const Size view = viewSizeOf(world, stage);
    const Vec2 half = cameraSettingsOf(world, stage).deadZone * 0.5;
    const CameraState& state = stage.cameraState;
    const Vec2 aim = world.cast.exists(stage.followed) ? Vec2{state.across.aim, state.down.aim} : stage.camera;
    return Box{-half.x, -half.y, half.x, half.y}.moved(aim + Vec2{view.width / 2.0, view.height / 2.0});
}

Point screenToScene(const WorldState& world, const Stage& stage, Point pixel, double parallax) {
    const double zoom = zoomOf(world, stage);
    return (zoom == 1 ? pixel : toPixel(Vec2{pixel.x / zoom, pixel.y / zoom})) + viewCorner(stage, parallax);
}

Rect sceneToScreen(const WorldState& world, const Stage& stage, Rect rect, double parallax) {
    const double zoom = zoomOf(world, stage);
    rect = rect.moved(Point() - viewCorner(stage, parallax));
    return {toPixel(rect.x * zoom), toPixel(rect.y * zoom), toPixel(rect.width * zoom), toPixel(rect.height * zoom)};
}

void placeCamera(CameraAxis& axis, double place) {
    axis.isPlaced = true;
    axis.aim = axis.place = place;
    axis.lead = 0;
}

void zoomCamera(const WorldState& world, Stage& stage, double zoom) {
    const Size before = viewSizeOf(world, stage);
    stage.cameraState.zoom = zoom;
    if (!world.cast.exists(stage.followed))
        return;
    const auto shift = [](CameraAxis& axis, double& edge, int by) {
        axis.aim += by;
        axis.place += by;
        edge += by;
    };
    const Size after = viewSizeOf(world, stage);
    shift(stage.cameraState.across, stage.camera.x, before.width / 2 - after.width / 2);
    shift(stage.cameraState.down, stage.camera.y, before.height / 2 - after.height / 2);
}

void moveCamera(const WorldState& world, Stage& stage) {
    if (!world.cast.exists(stage.followed))
        return;
    const Slot slot = stage.followed.slot;
    const SceneInfo& scene = world.game->scenes[stage.scene.index()];
    const CameraSettings settings = cameraSettingsOf(world, stage);
    const Size view = viewSizeOf(world, stage);
    const Vec2 position = world.cast.properties[slot].position();
    const Vec2 middle = middleOf(world, slot);
    const Point pixel = pixelOf(world, slot);
    const Point toCorner = toPixel(middle - Vec2{view.width / 2.0, view.height / 2.0});

    CameraState& state = stage.cameraState;
    state.lastRoom = roomAt(scene, settings.room, position + middle, state.lastRoom);
    const Rect room = state.lastRoom < 0 ? Rect::at({}, scene.size) : scene.zones[state.lastRoom].rect;
    const Range across{0, 1.0 * std::max(0, scene.size.width - view.width)};
    const Range down{0, 1.0 * std::max(0, scene.size.height - view.height)};
    stage.camera.x = pursue(state.across, stage.camera.x,
                            {position.x, pixel.x, toCorner.x, settings.deadZone.x, settings.lookAhead.x,
                             settings.smoothing, across, across.inRoom(room.x, room.width, view.width)});
    stage.camera.y = pursue(state.down, stage.camera.y,
                            {position.y, pixel.y, toCorner.y, settings.deadZone.y, settings.lookAhead.y,
                             settings.smoothing, down, down.inRoom(room.y, room.height, view.height)});
}

} // namespace footlight
