#include "engine/sim/sound/effects.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/scenes/camera.h"
#include "engine/sim/scenes/scene_assets.h"

#include <algorithm>

namespace footlight {
namespace {

/// At the screen's edge the other ear still hears some, as it would in a room.
constexpr double panAtEdge = 0.8;

/// Beyond the screen a sound fades, and a whole screen away it is silent.
PlaySettings heardFrom(const WorldState& world, PlayerId source, PlaySettings settings) {
    if (!world.cast.holds(source))
        return settings;
    const Vec2 middle = boxOf(world, source.slot).centre();
    const Point corner = viewCorner(world.stageOf(source.slot), world.cast.properties[source.slot][Property::Parallax]);
    const Size view = viewSizeOf(world, world.stageOf(source.slot));
    // In screens, from the screen's middle.
    const double across = (middle.x - corner.x) / view.width - 0.5;
    const double down = (middle.y - corner.y) / view.height - 0.5;
    settings.pan += std::clamp(2 * across, -1.0, 1.0) * panAtEdge;
    settings.volume *= std::clamp(1.5 - std::max(std::fabs(across), std::fabs(down)), 0.0, 1.0);
    return settings.bounded();
}

/// The index of its owner's stage; past the last if that has gone, or is the game.
std::size_t stageIndexOf(const WorldState& world, const StateLoop& loop) {
    const bool isPlayers = world.cast.exists(loop.owner.player);
    const int id = isPlayers ? world.cast.identities[loop.owner.player.slot].stage : loop.stage;
    return std::ranges::find(world.stages, id, &Stage::id) - world.stages.begin();
}

bool isPaused(const WorldState& world, const StateLoop& loop) {
    return stageIndexOf(world, loop) < world.firstRunningStage();
}

bool lasts(const WorldState& world, const StateLoop& loop) {
    const std::size_t stage = stageIndexOf(world, loop);
    const bool isGames = loop.owner.kind == Owner::Kind::Game;
    if ((!isGames && stage == world.stages.size()) || (loop.source && !world.cast.exists(loop.source)))
        return false;
    const Mind& mind = isGames             ? world.mind
                       : loop.owner.player ? world.cast.minds[loop.owner.player.slot]
                                           : world.stages[stage].director;
    return !loop.chart || std::ranges::any_of(mind.machines, [&](const Machine& machine) {
        return machine.chart == loop.chart &&
               std::ranges::count(machine.active, loop.entrance, &ActiveState::entrance) > 0;
    });
}

/// A cue's actions run after its state has been left, so they belong to the nearest state around it that has not.
void tieToRunningState(const Runtime& runtime, StateLoop& loop) {
    for (const Machine& machine : runtime.mindOf(runtime.actor).machines) {
        if (&machine != runtime.machine)
            continue;
        for (StateIndex state = runtime.state; state >= 0 && !loop.chart; state = runtime.chart()[state].parent) {
            if (const ActiveState* active = machine.find(state)) {
                loop.chart = machine.chart;
                loop.entrance = active->entrance;
            }
        }
    }
}

} // namespace

void playSound(WorldState& world, SoundId sound, PlaySettings settings, PlayerId source) {
    needSound(world, sound);
    settings = heardFrom(world, source, settings.bounded());
    world.report.sounds.push_back({sound, settings.volume, settings.pitch, settings.pan});
}

void loopSound(Runtime& runtime, SoundId sound, PlaySettings settings, PlayerId source) {
    WorldState& world = *runtime.world;
    StateLoop wanted{.sound = sound, .owner = runtime.owner(), .source = source, .settings = settings.bounded()};
    if (wanted.owner.kind == Owner::Kind::Director)
        wanted.stage = runtime.actor.stage->id;
    tieToRunningState(runtime, wanted);
    const auto identity = [](const StateLoop& loop) {
        return std::tie(loop.sound, loop.owner, loop.stage, loop.chart, loop.entrance, loop.source);
    };
    std::vector<StateLoop>& loops = world.sounding.loops;
    const auto known = std::ranges::find(loops, identity(wanted), identity);
    if (known != loops.end()) {
        known->settings = wanted.settings;
        return;
    }
    if (loops.size() >= limits::soundLoops) {
        runtime.spendSearches(loops.size());
        endLoopsOfLeftStates(world);
    }
    if (loops.size() < limits::soundLoops) {
        needSound(world, sound);
        wanted.id = world.sounding.nextId++;
        loops.push_back(wanted);
    }
}

void stopSound(WorldState& world, SoundId sound) {
    const auto isMeant = [&](const auto& playing) { return !sound || playing.sound == sound; };
    std::erase_if(world.report.sounds, isMeant);
    std::erase_if(world.sounding.loops, isMeant);
    if (std::ranges::count(world.report.stoppedSounds, sound) == 0)
        world.report.stoppedSounds.push_back(sound);
}

void advanceLoops(WorldState& world) {
    for (StateLoop& loop : world.sounding.loops)
        loop.seconds += isPaused(world, loop) ? 0 : loop.settings.pitch / world.game->tickRate;
}

void endLoopsOfLeftStates(WorldState& world) {
    std::erase_if(world.sounding.loops, [&](const StateLoop& loop) { return !lasts(world, loop); });
}

std::optional<PlaySettings> settingsNow(const WorldState& world, const StateLoop& loop) {
    if (isPaused(world, loop))
        return {};
    return heardFrom(world, loop.source, loop.settings);
}

} // namespace footlight
