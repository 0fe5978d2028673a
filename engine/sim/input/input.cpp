#include "engine/sim/input/input.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/input/dialogue.h"
#include "engine/sim/input/dialogue_controls.h"
#include "engine/sim/machines/machines.h"
#include "engine/sim/scenes/scenes.h"

#include <ranges>

namespace footlight {
namespace {

bool isDown(const WorldState& world, Key key) {
    return world.held[static_cast<std::size_t>(key)];
}

void tellScene(Runtime& runtime, Stage& stage, const Event& event) {
    for (std::size_t i = 0, count = stage.triggers.has(event.trigger) ? stage.turnOrder.size() : 0; i < count; ++i) {
        const Slot slot = stage.turnOrder[i];
        if (runtime.world->kindOf(slot).triggers.has(event.trigger))
            dispatch(runtime, {Owner::Kind::Player, &stage, slot}, event);
    }
    dispatch(runtime, {Owner::Kind::Director, &stage}, event);
}

void tellScenes(Runtime& runtime, const Event& event) {
    for (Stage& stage : runningStages(*runtime.world))
        tellScene(runtime, stage, event);
    if (runtime.companion)
        runtime.companion->hear(runtime, event, {});
}

/// Says whether the game's own machine took a cue.
bool tellGame(Runtime& runtime, const Event& event) {
    return dispatch(runtime, gameActor(*runtime.world), event);
}

void tellEveryone(Runtime& runtime, const Event& event) {
    tellGame(runtime, event);
    tellScenes(runtime, event);
}

/// A key that a choice has no use for may close it. A scene on top is a menu, and has the keys to itself. In the scene
/// at the bottom the game's inputs count as released.
void tellAskingScene(Runtime& runtime, int stageId, Key key) {
    WorldState& world = *runtime.world;
    const auto stage = std::ranges::find(world.stages, stageId, &Stage::id);
    if (stage == world.stages.begin())
        dispatch(runtime, {Owner::Kind::Director, &*stage},
                 {.trigger = Trigger::Press, .key = key, .reach = KeyReach::KeyCues});
    else if (stage != world.stages.end())
        tellScene(runtime, *stage, {.trigger = Trigger::Press, .key = key});
}

void pressDuringDialogue(Runtime& runtime, int dialogueId, Key key) {
    WorldState& world = *runtime.world;
    const bool isGames = tellGame(runtime, {.trigger = Trigger::Press, .key = key, .reach = KeyReach::InputCues});
    // The game's cue may have closed the dialogue.
    Dialogue* dialogue = waitingDialogue(world);
    const bool isOpen = dialogue && dialogue->id == dialogueId;
    // A pause key must not cost a line, but no cue may leave a dialogue without a way to answer it.
    const bool isOffered = isOpen && (!isGames || isConfirmKey(key) || dialogue->isChoice());
    const bool isTaken = isOffered && pressOnDialogue(world, *dialogue, key);
    (isTaken ? world.consumed : world.suspended)[static_cast<std::size_t>(key)] = true;
    if (isOffered && !isTaken && dialogue->isChoice())
        tellAskingScene(runtime, dialogue->stage, key);
}

void hold(WorldState& world, Key key) {
    world.held[static_cast<std::size_t>(key)] = true;
    for (Stage& stage : world.stages)
        std::erase(stage.missedReleases, key);
}

void releaseInScenes(Runtime& runtime, Key key) {
    WorldState& world = *runtime.world;
    for (Stage& stage : std::span(world.stages).first(world.firstRunningStage()))
        stage.missedReleases.push_back(key);
    tellScenes(runtime, {.trigger = Trigger::Release, .key = key});
}

void press(Runtime& runtime, Key key) {
    WorldState& world = *runtime.world;
    const auto bit = static_cast<std::size_t>(key);
    if (world.held[bit] || world.suspended[bit] || world.consumed[bit])
        return;
    if (const Dialogue* dialogue = waitingDialogue(world)) {
        pressDuringDialogue(runtime, dialogue->id, key);
        return;
    }
    hold(world, key);
    tellEveryone(runtime, {.trigger = Trigger::Press, .key = key});
}

void release(Runtime& runtime, Key key) {
    WorldState& world = *runtime.world;
    const auto bit = static_cast<std::size_t>(key);
    const bool wasHeld = world.held[bit];
    if (!wasHeld && !world.suspended[bit] && !world.consumed[bit])
        return;
    world.held[bit] = world.suspended[bit] = world.consumed[bit] = false;
    tellGame(runtime,
             {.trigger = Trigger::Release, .key = key, .reach = wasHeld ? KeyReach::AnyKeyCues : KeyReach::InputCues});
    if (wasHeld)
        releaseInScenes(runtime, key);
}

/// While a dialogue waits, the scenes hear that all keys are let go. The game's own machine hears when they really are.
void suspendKeys(Runtime& runtime) {
    WorldState& world = *runtime.world;
    if (!waitingDialogue(world))
        return;
    world.pointerDown = false;
    for (std::size_t bit = 0; bit < keyCount && world.held.any(); ++bit) {
        if (world.held[bit]) {
            world.held[bit] = false;
            world.suspended[bit] = true;
            releaseInScenes(runtime, static_cast<Key>(bit));
        }
    }
}

/// Nobody hears a press, or the key that began a talk would begin it again.
void resumeKeys(WorldState& world) {
    if (world.suspended.none() || waitingDialogue(world))
        return;
    for (std::size_t bit = 0; bit < keyCount; ++bit) {
        if (world.suspended[bit])
            hold(world, static_cast<Key>(bit));
    }
    world.suspended.reset();
}

void click(Runtime& runtime) {
    WorldState& world = *runtime.world;
    for (Stage& stage : std::views::reverse(runningStages(world))) {
        for (const Slot slot : std::views::reverse(stage.drawOrder)) {
            if (world.kindOf(slot).triggers.has(Trigger::Click) && isUnderPointer(world, slot) &&
                dispatch(runtime, {Owner::Kind::Player, &stage, slot}, {.trigger = Trigger::Click, .onPicture = true}))
                return;
        }
    }
    tellEveryone(runtime, {Trigger::Click});
}

} // namespace

void hearInput(Runtime& runtime, std::span<const InputEvent> input) {
    WorldState& world = *runtime.world;
    resumeKeys(world);
    for (Stage& stage : runningStages(world)) {
        for (const Key key : std::exchange(stage.missedReleases, {}))
            tellScene(runtime, stage, {.trigger = Trigger::Release, .key = key});
    }
    using enum InputEvent::Kind;
    for (const InputEvent& event : input) {
        if (event.kind == Send) {
            const Event message{Trigger::Message, world.code->symbols.find(event.message)};
            if (world.observed && message.name)
                world.report.messages.push_back({message.name, {}, Json::null()});
            if (message.name)
                tellEveryone(runtime, message);
        } else if (event.kind == Press || event.kind == Release) {
            if (static_cast<std::size_t>(event.key) < keyCount)
                event.kind == Press ? press(runtime, event.key) : release(runtime, event.key);
        } else {
            world.pointer = toPixel(Vec2{1.0 * event.position.x, 1.0 * event.position.y});
            Dialogue* dialogue = waitingDialogue(world);
            if (dialogue)
                pointAtDialogue(world, *dialogue, event.kind == Click);
            const bool clicks = !dialogue && event.kind == Click;
            world.pointerDown = clicks || (world.pointerDown && event.kind == Pointer);
            if (clicks)
                click(runtime);
        }
    }
    suspendKeys(runtime);
}

bool isHeld(const WorldState& world, Button button) {
    if (button.isAny())
        return world.held.any();
    if (!button.isInput())
        return world.held[button.code];
    return std::ranges::any_of(world.game->inputs[button.input()].keys, [&](Key key) { return isDown(world, key); });
}

bool changesButton(const WorldState& world, Button button, const Event& event) {
    const Key key = event.key;
    if (button.isAny())
        return event.reach == KeyReach::AnyKeyCues;
    if (!button.isInput())
        return button == Button::of(key);
    if (event.reach == KeyReach::KeyCues)
        return false;
    const std::vector<Key>& keys = world.game->inputs[button.input()].keys;
    return std::ranges::count(keys, key) > 0 &&
           std::ranges::none_of(keys, [&](Key other) { return other != key && isDown(world, other); });
}

bool takesClick(const Runtime& runtime, const Cue& cue, const Event& click) {
    const WorldState& world = *runtime.world;
    if (!cue.name)
        return click.onPicture == (runtime.actor.kind == Owner::Kind::Player);
    const Stage& stage = *runtime.actor.stage;
    const auto isClicked = [&](const Zone& zone) {
        return zone.symbol == cue.name && zone.rect.contains(pointerIn(world, stage));
    };
    return !click.onPicture && (cue.name == world.code->wholeScene ||
                                std::ranges::any_of(world.game->scenes[stage.scene.index()].zones, isClicked));
}

bool isUnderPointer(const WorldState& world, Slot slot) {
    const PropertyRow& row = world.cast.properties[slot];
    return row.is(Property::Visible) &&
           covers(world, slot, pointerIn(world, world.stageOf(slot), row[Property::Parallax]));
}

Point pointerIn(const WorldState& world, const Stage& stage, double parallax) {
    return world.pointer + viewCorner(stage, parallax);
}

} // namespace footlight
