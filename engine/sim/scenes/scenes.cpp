#include "engine/sim/scenes/scenes.h"

#include "engine/base/limits.h"
#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/effects/impact.h"
#include "engine/sim/machines/machines.h"
#include "engine/sim/machines/settling.h"
#include "engine/sim/scenes/scene_assets.h"
#include "engine/sim/scenes/traveller.h"
#include "engine/sim/sound/music.h"
#include "engine/sim/space/portals.h"

namespace footlight {
namespace {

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
        createParts(runtime, stage, slot);
        if (std::ranges::binary_search(world.dismissed, id))
            removePlayer(runtime, slot);
        // On the editor's stage a player stays where it was put, so that it can be seen.
        if (casting.emerge && !world.staged)
            emerge(world, slot, casting.emerge);
    }
    if (const Symbol followed = world.game->scenes[stage.scene.index()].camera.follow)
        stage.followed = stage.placed[world.code->scenes[stage.scene.index()].playerBySymbol.at(followed.value)];
    // After the scene's own, it is found by the name that it came with.
    if (traveller && traveller->placeInList() < 0)
        stage.placed.push_back(runtime.unplacedTraveller = traveller->arrive(runtime, stage));
    else if (traveller)
        stage.placed.push_back(stage.placed[traveller->placeInList()]);
    if (traveller)
        placeCarried(runtime, stage, stage.placed.back().slot);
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
    sweepPlayers(runtime, stage, stage.turnOrder.size());
}

void startMachinesOf(Runtime& runtime, Stage& stage) {
    WorldState& world = *runtime.world;
    if (const SceneInfo& scene = world.game->scenes[stage.scene.index()]; scene.music)
        setMusic(world, *scene.music, 1, scene.musicFade);
    const std::size_t placed = stage.turnOrder.size();
    if (const bool isFirst = stage.id == 1; isFirst)
        startMachines(runtime, gameActor(world));
    for (std::size_t i = 0; i < placed; ++i)
        startPlayer(runtime, stage.turnOrder[i]);
    startMachines(runtime, {Owner::Kind::Director, &stage});
    if (runtime.companion && &stage == world.stages.data())
        runtime.companion->sceneStarted(runtime);
}

[[noreturn]] void tooManyScenes(const Site& site) {
    fault("scenes are opened without end, or past the limit of %1 at once"_msg(limits::openScenes), site);
}

/// With its players, but no machine started.
Stage& openStage(Runtime& runtime, SceneId scene, std::size_t index, const Site& site) {
    WorldState& world = *runtime.world;
    if (world.stages.size() > limits::openScenes)
        tooManyScenes(site);
    loadSceneAssets(world, scene);
    Stage& stage = *world.stages.insert(world.stages.begin() + static_cast<int>(index), newStage(world, scene));
    placePlayers(runtime, stage, nullptr);
    return stage;
}

void closeStage(Runtime& runtime, std::size_t index) {
    WorldState& world = *runtime.world;
    endMachinesOf(runtime, world.stages[index]);
    clearPlayers(runtime, world.stages[index]);
    world.stages.erase(world.stages.begin() + static_cast<int>(index));
}

/// Closes those that came with a scene, if neither `bottom` nor a scene that a cue has opened has them in its `opens`.
void closeUnaccompanied(Runtime& runtime, SceneId bottom) {
    const WorldState& world = *runtime.world;
    std::vector<SceneId> wanted = world.game->scenesOpenedBy(bottom);
    for (const Stage& stage : std::span(world.stages).subspan(1)) {
        if (!stage.accompanies)
            std::ranges::copy(world.game->scenesOpenedBy(stage.scene), std::back_inserter(wanted));
    }
    for (std::size_t index = world.stages.size() - 1; index > 0; --index) {
        if (world.stages[index].accompanies && std::ranges::count(wanted, world.stages[index].scene) == 0)
            closeStage(runtime, index);
    }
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

Stage newStage(WorldState& world, SceneId scene) {
    const SceneCode& code = world.code->scenes[scene.index()];
    Stage stage{.id = world.nextId++, .scene = scene};
    stage.effects.darkness = world.game->scenes[scene.index()].darkness;
    stage.director.variables = code.variables;
    assignCharts(stage.director, *code.director, stage.clock);
    // A game that is compiled only for the stage has portals, but no conditions for them.
    stage.lockedPortals.resize(world.game->scenes[scene.index()].portals.size());
    return stage;
}

void setFirstScene(Runtime& runtime, SceneId scene) {
    WorldState& world = *runtime.world;
    // The world has a scene to show even if this one's files turn out to be damaged.
    world.stages.push_back(newStage(world, scene));
    loadSceneAssets(world, scene);
    placePlayers(runtime, world.stages[0], nullptr);
}

void startScene(Runtime& runtime, std::size_t index) {
    WorldState& world = *runtime.world;
    world.report.sceneChanged = true;
    std::vector<int> starting{world.stages[index].id};
    // They are there before any machine starts, so that cues can name their players and send them messages at once.
    for (const SceneId scene : world.game->scenesOpenedBy(world.stages[index].scene)) {
        if (std::ranges::count(world.stages, scene, &Stage::scene) > 0)
            continue;
        ++index;
        while (index < world.stages.size() && world.stages[index].accompanies)
            ++index;
        Stage& opened = openStage(runtime, scene, index, {});
        opened.accompanies = true;
        starting.push_back(opened.id);
    }
    const auto isStarting = [&](int stage) { return std::ranges::count(starting, stage) > 0; };
    // These start in turn order, before whatever any of them spawns.
    std::erase_if(runtime.spawned, [&](Slot slot) { return isStarting(world.cast.identities[slot].stage); });
    for (Stage& stage : world.stages) {
        if (isStarting(stage.id))
            startMachinesOf(runtime, stage);
    }
    settlePhase(runtime);
    for (Stage& stage : world.stages) {
        if (isStarting(stage.id))
            lockPortals(runtime, stage);
    }
}

void changeOverlays(Runtime& runtime) {
    WorldState& world = *runtime.world;
    std::size_t opened = 0;
    // A scene that starts or ends may ask for more.
    for (std::size_t i = 0; i < runtime.overlays.size(); ++i) {
        const OverlayChange change = runtime.overlays[i];
        const auto open = std::ranges::find(world.stages.begin() + 1, world.stages.end(), change.scene, &Stage::scene);
        if (open == world.stages.end() && change.opens) {
            if (++opened > limits::openScenes * 16)
                tooManyScenes(change.site);
            openStage(runtime, change.scene, world.stages.size(), change.site).pausesThoseBeneath = change.pauses;
            startScene(runtime, world.stages.size() - 1);
        } else if (change.opens) {
            open->pausesThoseBeneath = change.pauses;
            open->accompanies = false;
        } else if (open != world.stages.end()) {
            closeStage(runtime, static_cast<std::size_t>(open - world.stages.begin()));
            closeUnaccompanied(runtime, world.stages[0].scene);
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
    beginTransition(runtime, departure);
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
    closeUnaccompanied(runtime, departure.to);
    clearPlayers(runtime, stage);
    stage = std::move(next);
    placePlayers(runtime, stage, traveller ? &*traveller : nullptr);
    renewAssets(world);
    startScene(runtime, 0);
    runtime.unplacedTraveller = {};
}

} // namespace footlight
