#include "engine/sim/tick.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/cast/captions.h"
#include "engine/sim/cast/following.h"
#include "engine/sim/cast/player_notes.h"
#include "engine/sim/cast/player_properties.h"
#include "engine/sim/cast/players.h"
#include "engine/sim/cast/steadying.h"
#include "engine/sim/cast/z_order.h"
#include "engine/sim/code/functions.h"
#include "engine/sim/code/locales.h"
#include "engine/sim/effects/emitting.h"
#include "engine/sim/effects/impact.h"
#include "engine/sim/input/assignments.h"
#include "engine/sim/input/dialogue.h"
#include "engine/sim/input/input.h"
#include "engine/sim/machines/machines.h"
#include "engine/sim/machines/settling.h"
#include "engine/sim/saved.h"
#include "engine/sim/scenes/camera.h"
#include "engine/sim/scenes/scene_assets.h"
#include "engine/sim/scenes/scenes.h"
#include "engine/sim/sequences/sequences.h"
#include "engine/sim/slots/slots.h"
#include "engine/sim/sound/effects.h"
#include "engine/sim/sound/music.h"
#include "engine/sim/space/contacts.h"
#include "engine/sim/space/motion.h"
#include "engine/sim/space/player_events.h"
#include "engine/sim/space/portals.h"
#include "engine/sim/space/strides.h"

namespace footlight {
namespace {

bool hasPortals(const WorldState& world, const Stage& stage) {
    return !world.game->scenes[stage.scene.index()].portals.empty();
}

void openPlaces(Runtime& runtime) {
    if (runtime.world->quickCode)
        runtime.places.open();
}

void turns(Runtime& runtime) {
    WorldState& world = *runtime.world;
    world.fade.elapsed += world.fade.elapsed < world.fade.ticks ? 1 : 0;
    advanceDialogue(world);
    if (world.code->hasSequences)
        advanceSequences(runtime);
    ++world.clock;
    takeTurn(runtime, gameActor(world));
    for (Stage& stage : runningStages(world))
        takeTurns(runtime, stage);
    if (runtime.companion)
        runtime.companion->takeTurn(runtime);
}

void motion(Runtime& runtime, Stage& stage) {
    lockPortals(runtime, stage);
    if (stage.hasAttachments)
        suspendBodies(runtime.world->cast, stage);
    const bool isSurelyFinite = move(runtime, stage);
    if (stage.hasAttachments)
        restoreBodies(runtime.world->cast, stage);
    for (std::size_t i = 0; !isSurelyFinite && i < stage.movers.size(); ++i)
        requireFiniteMotion(*runtime.world, stage.movers[i]);
    if (stage.hasAnimations)
        advanceAnimations(runtime, stage);
    if (stage.hasCaptions)
        advanceTypewriters(runtime, stage);
    followParents(*runtime.world, stage);
}

void contacts(Runtime& runtime) {
    WorldState& world = *runtime.world;
    for (Stage& stage : runningStages(world)) {
        if (hasPortals(world, stage))
            passPortals(runtime, stage);
        if (stage.triggers.has(Trigger::Hit) || stage.triggers.has(Trigger::Part))
            findContacts(runtime, stage);
    }
    dispatchPlayerEvents(runtime);
}

void prepareFrame(Runtime& runtime) {
    WorldState& world = *runtime.world;
    for (Stage& stage : world.stages) {
        followParents(world, stage);
        moveCamera(world, stage);
        if (stage.hasCaptions) {
            for (const Slot slot : runtime.troupes.of(world, stage, Trait::Captioned)) {
                if (const Extras* extras = world.cast.extrasOf(slot); extras && extras->caption.live)
                    refreshCaption(runtime, stage, slot,
                                   world.staged || !world.cast.properties[slot].is(Property::Visible));
            }
        }
        sortForDrawing(runtime, stage);
        noteEmitters(world, stage);
    }
    if (world.code->hasSequences)
        finishSequenceFrames(runtime);
    placeDialogue(world);
    endLoopsOfLeftStates(world);
    world.report.savedChanged |= noteSavedChanges(runtime);
}

Diagnostic describeFault(const Runtime& runtime, const Fault& stop) {
    const WorldState& world = *runtime.world;
    Message where = "in tick %1"_msg(world.tick);
    if (stop.inCode && runtime.actor.slot != noSlot)
        where = "%1, for '%2'"_msg(where, nameOf(world, runtime.actor.slot));
    if (stop.inCode && runtime.machine && runtime.state > 0)
        where = "%1, in the state '%2'"_msg(where, world.code->symbols[runtime.chart()[runtime.state].name]);
    if (stop.functionOwner != noSlot)
        where = "%1, acting as '%2'"_msg(where, nameOf(world, stop.functionOwner));
    where = withCalls(*world.code, std::move(where), stop.calls);
    return {"%1 (%2)"_msg(stop.message, where), stop.site.place(), Severity::Error, stop.causes};
}

void guarded(WorldState& world, Companion* companion, auto&& work) {
    Runtime& runtime = Runtime::of(world);
    runtime.companion = companion;
    runtime.machine = nullptr;
    runtime.actor = {};
    runtime.reportsCalls = world.observed;
    runtime.reportedCalls.clear();
    try {
        work(runtime);
    } catch (const Fault& stop) {
        world.status = World::Status::Faulted;
        world.fault = describeFault(runtime, stop);
        // The preview still draws a world that has stopped half way.
        for (Stage& stage : world.stages)
            sortForDrawing(runtime, stage);
        placeDialogue(world);
        world.scratch.runtime.reset();
    }
    layOutGrownCaptions(world);
}

} // namespace

void attachCode(WorldState& world, std::shared_ptr<const Code> code) {
    world.code = std::move(code);
    if (!world.staged)
        world.quickCode = std::make_shared<const std::vector<QuickInstruction>>(quicken(world.code->program));
}

void begin(WorldState& world, SharedGame game, const StartOptions& options, Companion* companion) {
    world.game = std::move(game);
    attachCode(world, world.game->code);
    prepareAssets(world);
    world.observed = options.observed;
    world.random = Random(options.seed);
    world.locale = findLocale(*world.game, options.locale);
    world.mind.variables = world.code->gameVariables;
    assignCharts(world.mind, *world.code->game, 0);
    restoreSaved(world, options.saved);
    restoreSlots(world, options.saved);
    world.controls.chosen = readChosenKeys(*world.game, options.saved[chosenKeysName]);
    guarded(world, companion, [&](Runtime& runtime) {
        setFirstScene(runtime, options.scene ? options.scene : world.game->start);
        if (!world.staged) {
            startScene(runtime, 0);
            changeOverlays(runtime);
            saveRequested(world);
            loadRequested(runtime);
        }
        prepareFrame(runtime);
    });
}

void playTick(WorldState& world, std::span<const InputEvent> input, Companion* companion) {
    if (world.status != World::Status::Playing || world.staged)
        return;
    ++world.tick;
    TickReport& report = world.report;
    report.stoppedSounds.clear();
    report.sounds.clear();
    report.log.clear();
    report.messages.clear();
    report.cues.clear();
    report.calls.clear();
    report.entered.clear();
    report.savedChanged = report.sceneChanged = false;

    guarded(world, companion, [&](Runtime& runtime) {
        for (const Stage& stage : world.stages) {
            if (stage.hasSolids || hasPortals(world, stage))
                rememberPositions(world, stage);
        }
        forgetStrides(runtime);
        const bool moves = advanceEffects(world);
        advanceLoops(world);
        advanceMusic(runtime);
        openPlaces(runtime);
        hearInput(runtime, input);
        settlePhase(runtime);
        if (moves) {
            turns(runtime);
            settlePhase(runtime);
            runtime.places.close();
            for (Stage& stage : runningStages(world))
                motion(runtime, stage);
            openPlaces(runtime);
            contacts(runtime);
            settlePhase(runtime);
        }
        runtime.places.close();
        changeOverlays(runtime);
        // A game that saves and quits is saved as it was before its states were left.
        if (world.departure && !world.departure->to)
            saveRequested(world);
        depart(runtime);
        if (world.status == World::Status::Playing)
            changeOverlays(runtime);
        steadyPictures(runtime);
        assignAll(runtime, input);
        if (world.status == World::Status::Playing) {
            saveRequested(world);
            loadRequested(runtime);
        }
        prepareFrame(runtime);
    });
}

void prepareToShow(WorldState& world) {
    guarded(world, nullptr, prepareFrame);
}

void attachGame(WorldState& world, SharedGame game) {
    world.game = std::move(game);
    renewNotes(world);
    for (Slot slot = 0; slot < world.cast.identities.size(); ++slot)
        layOutCaption(world, slot);
    showFormerScene(world);
    world.dialogueLayout.reset();
    if (const Dialogue* dialogue = world.dialogue())
        layoutOf(world, *dialogue);
    // What is loaded stays in the cache until it has been found again.
    const std::shared_ptr<const LoadedAssets> previous = world.assets;
    prepareAssets(world);
    guarded(world, nullptr, [&](Runtime&) { renewAssets(world); });
}

void changeWorld(WorldState& world, const std::function<void(Runtime&)>& change) {
    guarded(world, nullptr, [&](Runtime& runtime) {
        change(runtime);
        for (Stage& stage : world.stages) {
            followParents(world, stage);
            sortForDrawing(runtime, stage);
            if (world.staged)
                restartEmitters(world, stage);
        }
    });
}

} // namespace footlight
