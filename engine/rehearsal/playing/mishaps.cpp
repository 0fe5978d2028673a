#include "engine/rehearsal/playing/mishaps.h"

#include "engine/cues/syntax.h"
#include "engine/rehearsal/playing/steering.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/scenes/camera.h"
#include "engine/sim/space/walking.h"

namespace footlight {
namespace {

constexpr double secondsToNotice = 5;
constexpr int ticksToWriggle = 60;

bool isOutside(const WorldState& world, Slot slot) {
    const Stage& stage = world.stageOf(slot);
    const Box box = boxOf(world, slot);
    const auto isClearOf = [&](Rect area) {
        return box.left >= area.right() || box.top >= area.bottom() || (box.right <= area.x && box.left < area.x) ||
               (box.bottom <= area.y && box.top < area.y);
    };
    return isClearOf(Rect::at({}, world.game->scenes[stage.scene.index()].size)) &&
           isClearOf(
               Rect::at(viewCorner(stage, world.cast.properties[slot][Property::Parallax]), viewSizeOf(world, stage)));
}

bool has(World& world, PlayerId player, Finding::Kind kind) {
    return world.status() == World::Status::Playing && world.state().cast.exists(player) &&
           suspectMishap(world.state(), player.slot) == kind;
}

} // namespace

std::optional<Finding::Kind> suspectMishap(WorldState& world, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    if (!row.is(Property::Visible) || !world.dialogues.empty())
        return std::nullopt;
    if (isOutside(world, slot))
        return Finding::Kind::Lost;
    if (row.is(Property::Blocked) && !fitsAt(Runtime::of(world), slot, row.position()))
        return Finding::Kind::Stuck;
    return std::nullopt;
}

bool confirmMishap(const Knowledge& knowledge, const World& world, PlayerId player, Finding::Kind kind) {
    World later = world;
    const auto ticks = static_cast<int>(secondsToNotice * world.game()->tickRate);
    for (int tick = 0; tick < ticks; ++tick) {
        stepHandsOff(later);
        if (!has(later, player, kind) || later.state().stages.size() != world.state().stages.size())
            return false;
    }
    if (kind == Finding::Kind::Lost) {
        // A hero whom the game has put out of play is steered no more.
        return std::ranges::count(findWhoIsSteered(knowledge.survey, later).players, player) > 0;
    }
    // One that is only squeezed, as in a low tunnel, moves with a part of its box.
    const Footing& footing = later.state().cast.footings[player.slot];
    if (footing.squeezed && footing.shape == shapeOf(later.state(), player.slot))
        return true;
    bool getsOut = false;
    tryEachControl(knowledge.survey, later, ticksToWriggle, [&](World& trial, int) {
        getsOut |= trial.state().cast.exists(player) && !has(trial, player, kind) && trial.state().dialogues.empty();
        return !getsOut;
    });
    return !getsOut;
}

Diagnostic describeMishap(const World& world, PlayerId player, Finding::Kind kind) {
    const Item& scene = world.game()->project.items(FileKind::Scene)[world.sceneOf(player).index()];
    const Point at = toPixel(world.state().cast.properties[player.slot].position());
    const std::string& name = world.name(player);
    return {kind == Finding::Kind::Lost
                ? "'%1' leaves the scene '%2' at %3, %4"_msg(name, scene.name, at.x, at.y)
                : "'%1' sticks in a wall of the scene '%2' at %3, %4"_msg(name, scene.name, at.x, at.y),
            {scene.path}};
}

std::string codeAgainstMishap(const World& world, PlayerId player, Finding::Kind kind) {
    const std::string& name = world.name(player);
    if (world.find(name) != player || !isIdentifier(name))
        return {};
    if (kind == Finding::Kind::Stuck)
        return name + ".fits(" + name + ".x, " + name + ".y)";
    return name + ".right > 0 and " + name + ".left < scene.width and " + name + ".bottom > 0 and " + name +
           ".top < scene.height";
}

} // namespace footlight
