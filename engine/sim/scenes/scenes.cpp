#include "engine/sim/scenes/scenes.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/machines/machines.h"
#include "engine/sim/machines/settling.h"
#include "engine/sim/scenes/scene_assets.h"
#include "engine/sim/scenes/traveller.h"
#include "engine/sim/space/portals.h"

namespace footlight {
namespace {

Stage newStage(WorldState& world, SceneId scene) {
    const SceneCode& code = world.code->scenes[scene.index()];
    Stage stage{.id = world.nextId++, .scene = scene};
    stage.director.variables = code.variables;
    assignCharts(stage.director, *code.director);
    stage.lockedPortals.resize(code.portalConditions.size());
    return stage;
}

void placePlayers(Runtime& runtime, Stage& stage, const Traveller* traveller) {
    WorldState& world = *runtime.world;
    const auto count = std::ssize(world.code->scenes[stage.scene.index()].players);
    for (CastingId id{stage.scene, 0}; id.index < count; ++id.index) {
        const Casting& casting = (*world.code)[id];
        if (traveller && traveller->placeInList() == id.index) {
            stage.placed.push_back(traveller->arrive(runtime, stage));
            continue;
        }
        const Slot slot = createPlayer(runtime, stage, id);
        world.cast.identities[slot].placedIndex = static_cast<int>(stage.placed.size());
        stage.placed.push_back(world.cast.idOf(slot));
        if (std::ranges::binary_search(world.dismissed, id))
            removePlayer(runtime, slot);
        // On the editor's stage a player stays where it was put, so that it can be seen.
        if (casting.emerge && !world.staged)
            emerge(world, slot, casting.emerge);
    }
    // After the scene's own, it is found by the name that it came with.
    if (traveller && traveller->placeInList() < 0)
        stage.placed.push_back(runtime.unplacedTraveller = traveller->arrive(runtime, stage));
    else if (traveller)
        stage.placed.push_back(stage.placed[traveller->placeInList()]);
    if (stage.hasCaptions) {
        for (const Slot slot : stage.turnOrder)
            refreshCaption(runtime, stage, slot, true);
    }
}

/// Runs the `leave` actions of a scene's players and director.
void endMachinesOf(Runtime& runtime, Stage& stage) {
    for (std::size_t i = 0, count = stage.turnOrder.size(); i < count; ++i)
        endMachines(runtime, {Owner::Kind::Player, &stage, stage.turnOrder[i]});
    endMachines(runtime, {Owner::Kind::Director, &stage});
}

/// Drops the players of a scene that has ended, with any that its `leave` actions spawned or removed.
void clearPlayers(Runtime& runtime, Stage& stage) {
    for (const Slot slot : stage.turnOrder)
        removePlayer(runtime, slot);
    const auto isInScene = [&](Slot slot) { return runtime.world->cast.identities[slot].stage == stage.id; };
    std::erase_if(runtime.removed, isInScene);
    std::erase_if(runtime.spawned, isInScene);
    sweepPlayers(runtime, stage);
}

void quit(Runtime& runtime) {
    WorldState& world = *runtime.world;
    // The last frame and the last trace line show the states that the game ended in.
    const WorldState before = world;
    for (Stage& stage : world.stages)
        endMachinesOf(runtime, stage);
    endMachines(runtime, gameActor(world));
    world.mind.machines = before.mind.machines;
    for (std::size_t i = 0; i < before.stages.size(); ++i)
        world.stages[i].director.machines = before.stages[i].director.machines;
    for (std::size_t slot = 0; slot < before.cast.minds.size(); ++slot)
        world.cast.minds[slot].machines = before.cast.minds[slot].machines;
    world.status = World::Status::Quit;
}

} // namespace

std::size_t WorldState::firstRunningStage() const {
    std::size_t first = stages.size() - 1;
    while (first > 0 && !stages[first].pausesThoseBeneath)
        --first;
    return first;
}

std::span<Stage> runningStages(WorldState& world) {
    return std::span(world.stages).subspan(world.firstRunningStage());
}

void setFirstScene(Runtime& runtime, SceneId scene) {
    WorldState& world = *runtime.world;
    // The world has a scene to show even if this one's files turn out to be damaged.
    world.stages.push_back(newStage(world, scene));
    loadSceneAssets(world, scene);
    placePlayers(runtime, world.stages[0], nullptr);
}

void startScene(Runtime& runtime, Stage& stage) {
    WorldState& world = *runtime.world;
    world.report.sceneChanged = true;
    const bool isFirst = stage.id == 1;
    if (const std::optional<SoundId> music = world.game->scenes[stage.scene.index()].music)
        setMusic(world, *music, 1);
    // These start in turn order, before whatever any of them spawns.
    const std::size_t placed = stage.turnOrder.size();
    std::erase_if(runtime.spawned, [&](Slot slot) { return world.cast.identities[slot].stage == stage.id; });
    if (isFirst)
        startMachines(runtime, gameActor(world));
    for (std::size_t i = 0; i < placed; ++i)
        startPlayer(runtime, stage.turnOrder[i]);
    startMachines(runtime, {Owner::Kind::Director, &stage});
    if (runtime.companion && &stage == world.stages.data())
        runtime.companion->sceneStarted(runtime);
    settlePhase(runtime);
    lockPortals(runtime, stage);
}

void changeOverlays(Runtime& runtime) {
    WorldState& world = *runtime.world;
    std::size_t opened = 0;
    // A scene that starts or ends may ask for more.
    for (std::size_t i = 0; i < runtime.overlays.size(); ++i) {
        const OverlayChange change = runtime.overlays[i];
        const auto open = std::ranges::find(world.stages.begin() + 1, world.stages.end(), change.scene, &Stage::scene);
        if (open == world.stages.end() && change.opens) {
            if (++opened > limits::openScenes * 16 || world.stages.size() > limits::openScenes)
                fault("scenes are opened without end, or past the limit of %1 at once"_msg(limits::openScenes),
                      change.site);
            loadSceneAssets(world, change.scene);
            Stage& stage = world.stages.emplace_back(newStage(world, change.scene));
            stage.pausesThoseBeneath = change.pauses;
            placePlayers(runtime, stage, nullptr);
            startScene(runtime, stage);
        } else if (change.opens) {
            open->pausesThoseBeneath = change.pauses;
        } else if (open != world.stages.end()) {
            endMachinesOf(runtime, *open);
            clearPlayers(runtime, *open);
            world.stages.erase(open);
            renewAssets(world);
            world.report.sceneChanged = true;
            settlePhase(runtime);
        }
    }
    runtime.overlays.clear();
}

void requestDeparture(WorldState& world, const Departure& departure) {
    if (!world.departure || world.departure->to)
        world.departure = departure;
}

void depart(Runtime& runtime) {
    WorldState& world = *runtime.world;
    if (!world.departure)
        return;
    const Departure departure = *std::exchange(world.departure, std::nullopt);
    if (!departure.to) {
        quit(runtime);
        return;
    }
    // Loading first keeps in the cache whatever the two scenes share.
    loadSceneAssets(world, departure.to);
    Stage next = newStage(world, departure.to);
    Stage& stage = world.stages[0];
    endMachinesOf(runtime, stage);
    std::optional<Traveller> traveller;
    // One that comes from a scene on top has not yet ended.
    if (const Slot slot = departure.traveller.slot; world.cast.exists(departure.traveller))
        endMachines(runtime, {Owner::Kind::Player, &world.stageOf(slot), slot});
    if (world.cast.exists(departure.traveller))
        traveller.emplace(runtime, departure);
    clearPlayers(runtime, stage);
    stage = std::move(next);
    placePlayers(runtime, stage, traveller ? &*traveller : nullptr);
    renewAssets(world);
    startScene(runtime, stage);
    runtime.unplacedTraveller = {};
}

} // namespace footlight
