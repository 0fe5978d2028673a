#include "engine/sim/input/input.h"

#include "engine/base/strings.h"
#include "engine/sim/cast/appearance.h"
#include "engine/sim/input/ask_controls.h"
#include "engine/sim/input/bindings.h"
#include "engine/sim/input/dialogue.h"
#include "engine/sim/input/dialogue_controls.h"
#include "engine/sim/machines/machines.h"
#include "engine/sim/scenes/camera.h"
#include "engine/sim/scenes/scenes.h"

#include <ranges>

namespace footlight {
namespace {

bool isDown(const WorldState& world, Key key) {
    const int bit = codeOf(key);
    return world.held[bit] || world.suspended[bit] || world.consumed[bit];
}

Event keyEvent(Trigger trigger, Key key, KeyReach reach = KeyReach::AnyKeyCues) {
    return {.trigger = trigger, .key = key, .reach = reach, .payload = {Value(std::string(nameOf(key)))}};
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

/// A key that a choice has no use for may close it. A scene on top is a menu, and has the keys to itself. In the scene
/// at the bottom the game's inputs count as released.
void tellAskingScene(Runtime& runtime, int stageId, Key key) {
    WorldState& world = *runtime.world;
    const auto stage = std::ranges::find(world.stages, stageId, &Stage::id);
    if (stage == world.stages.begin())
        dispatch(runtime, {Owner::Kind::Director, &*stage}, keyEvent(Trigger::Press, key, KeyReach::KeyCues));
    else if (stage != world.stages.end())
        tellScene(runtime, *stage, keyEvent(Trigger::Press, key));
}

void pressDuringDialogue(Runtime& runtime, int dialogueId, Key key) {
    WorldState& world = *runtime.world;
    const bool isGames = !keepsToItself(*waitingDialogue(world), key) &&
                         tellGame(runtime, keyEvent(Trigger::Press, key, KeyReach::InputCues));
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
    tellScenes(runtime, keyEvent(Trigger::Release, key));
}

void press(Runtime& runtime, Key key) {
    WorldState& world = *runtime.world;
    world.controls.lastDevice = deviceOf(key);
    world.controls.lastKey = key;
    world.controls.lastKeyTick = world.tick;
    if (const Dialogue* dialogue = waitingDialogue(world)) {
        pressDuringDialogue(runtime, dialogue->id, key);
        return;
    }
    hold(world, key);
    tellEveryone(runtime, keyEvent(Trigger::Press, key));
}

void release(Runtime& runtime, Key key) {
    WorldState& world = *runtime.world;
    const auto bit = static_cast<std::size_t>(key);
    const bool wasHeld = world.held[bit];
    world.held[bit] = world.suspended[bit] = world.consumed[bit] = false;
    if (world.controls.lastKey == key)
        world.controls.lastKey = Key::None;
    if (const Dialogue* dialogue = waitingDialogue(world); wasHeld || !dialogue || !keepsToItself(*dialogue, key))
        tellGame(runtime, keyEvent(Trigger::Release, key, wasHeld ? KeyReach::AnyKeyCues : KeyReach::InputCues));
    if (wasHeld)
        releaseInScenes(runtime, key);
}

void setAmount(Runtime& runtime, Key key, Amount amount) {
    WorldState& world = *runtime.world;
    std::erase_if(world.controls.amounts, [&](const auto& pressed) { return pressed.first == key; });
    if (amount)
        world.controls.amounts.emplace_back(key, amount);
    if (amount.takesHold() && !isDown(world, key))
        press(runtime, key);
    else if (amount.letsGo() && isDown(world, key))
        release(runtime, key);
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

void usePointer(Runtime& runtime, InputEvent::Kind kind, Point position) {
    WorldState& world = *runtime.world;
    const bool clicks = kind == InputEvent::Kind::Click;
    const Dialogue* dialogue = waitingDialogue(world);
    const int asking = dialogue ? dialogue->id : 0;
    world.pointer = toPixel(Vec2{1.0 * position.x, 1.0 * position.y});
    world.pointerDown = !asking && (clicks || (world.pointerDown && kind == InputEvent::Kind::Pointer));
    if (kind != InputEvent::Kind::Pointer)
        setAmount(runtime, Key::PointerLeft, {});
    if (clicks) {
        world.controls.lastDevice = Device::Keyboard;
        // Hearing anything makes a machine try its cues without `on`, so a game that has only `click` hears only that.
        if (runtime.companion || hearsKey(world, Key::PointerLeft))
            setAmount(runtime, Key::PointerLeft, Amount::full());
    }
    // A cue for the button may have closed the dialogue.
    if (Dialogue* still = waitingDialogue(world); still && still->id == asking)
        pointAtDialogue(world, *still, clicks);
    else if (clicks && !asking)
        click(runtime);
}

void useKey(Runtime& runtime, Key key, Amount amount) {
    if (key == Key::PointerLeft)
        usePointer(runtime, amount ? InputEvent::Kind::Click : InputEvent::Kind::Lift, runtime.world->pointer);
    else if (static_cast<std::size_t>(key) < keyCount)
        setAmount(runtime, key, amount);
}

void type(Runtime& runtime, std::string_view text) {
    WorldState& world = *runtime.world;
    world.controls.lastDevice = Device::Keyboard;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        const char32_t code = nextCharacter(text, end);
        if (code < U' ' || (code >= 0x7F && code < 0xA0) || code == U'\uFFFD')
            continue;
        const std::string_view character = text.substr(begin, end - begin);
        if (Dialogue* dialogue = waitingDialogue(world); !dialogue)
            tellEveryone(runtime, {.trigger = Trigger::Typed, .payload = {Value(std::string(character))}});
        else if (dialogue->kind == Dialogue::Kind::Ask)
            typeIntoAsk(world, *dialogue, character);
    }
}

void hearMessage(Runtime& runtime, const std::string& name) {
    WorldState& world = *runtime.world;
    const Event message{Trigger::Message, world.code->symbols.find(name)};
    if (world.observed && message.name)
        world.report.messages.push_back({message.name, {}, Json::null()});
    if (message.name)
        tellEveryone(runtime, message);
}

bool awaitsTyping(const WorldState& world, const Mind& mind) {
    return std::ranges::any_of(mind.machines, [&](const Machine& machine) {
        return std::ranges::any_of(machine.active, [&](const ActiveState& active) {
            return world.chartOf(machine)[active.index].triggers.has(Trigger::Typed);
        });
    });
}

} // namespace

void tellEveryone(Runtime& runtime, const Event& event) {
    tellGame(runtime, event);
    tellScenes(runtime, event);
}

void hearInput(Runtime& runtime, std::span<const InputEvent> input) {
    WorldState& world = *runtime.world;
    resumeKeys(world);
    for (Stage& stage : runningStages(world)) {
        for (const Key key : std::exchange(stage.missedReleases, {}))
            tellScene(runtime, stage, keyEvent(Trigger::Release, key));
    }
    using enum InputEvent::Kind;
    for (const InputEvent& event : input) {
        switch (event.kind) {
        case Press:
        case Release: useKey(runtime, event.key, event.newAmount()); break;
        case Pointer:
        case Click:
        case Lift: usePointer(runtime, event.kind, event.position); break;
        case Send: hearMessage(runtime, event.message); break;
        case Type: type(runtime, event.text); break;
        case Clock: world.shelf.clock = event.text; break;
        case Set: break;
        }
    }
    if (Dialogue* dialogue = waitingDialogue(world); dialogue && dialogue->kind == Dialogue::Kind::Ask)
        repeatOnAsk(world, *dialogue);
    suspendKeys(runtime);
}

bool isHeld(const WorldState& world, Button button) {
    return std::ranges::any_of(world.controls.amounts, [&](const auto& pressed) {
        return world.held[codeOf(pressed.first)] && works(world, pressed.first, button);
    });
}

double axisBetween(const WorldState& world, Button negative, Button positive) {
    if (const Dialogue* dialogue = world.dialogue(); dialogue && dialogue->waits())
        return 0;
    const auto hundredthsOf = [&](Button button) {
        Amount most;
        for (const auto& [key, amount] : world.controls.amounts) {
            if (!world.consumed[codeOf(key)] && !world.suspended[codeOf(key)] && works(world, key, button))
                most = std::max(most, amount);
        }
        return most.hundredths;
    };
    return (hundredthsOf(positive) - hundredthsOf(negative)) / 100.0;
}

bool changesButton(const WorldState& world, Button button, const Event& event) {
    if (!works(world, event.key, button))
        return false;
    if (button.isAny())
        return event.reach == KeyReach::AnyKeyCues;
    if (button.isInput() && event.reach == KeyReach::KeyCues)
        return false;
    return std::ranges::none_of(world.controls.amounts, [&](const auto& other) {
        return other.first != event.key && world.held[codeOf(other.first)] && works(world, other.first, button);
    });
}

bool hearsKey(const WorldState& world, Key key) {
    const Dialogue* dialogue = world.dialogue();
    return (dialogue && dialogue->kind == Dialogue::Kind::Rebind) || usesKey(world, key);
}

bool hearsTyping(const WorldState& world) {
    if (const Dialogue* dialogue = world.dialogue(); dialogue && dialogue->waits())
        return dialogue->kind == Dialogue::Kind::Ask;
    const auto playerAwaits = [&](Slot slot) { return awaitsTyping(world, world.cast.minds[slot]); };
    const auto sceneAwaits = [&](const Stage& stage) {
        return awaitsTyping(world, stage.director) ||
               (stage.triggers.has(Trigger::Typed) && std::ranges::any_of(stage.turnOrder, playerAwaits));
    };
    return awaitsTyping(world, world.mind) ||
           std::ranges::any_of(std::span(world.stages).subspan(world.firstRunningStage()), sceneAwaits);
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
    return screenToScene(world, stage, world.pointer, parallax);
}

} // namespace footlight
