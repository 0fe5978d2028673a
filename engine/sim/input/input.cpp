#include "engine/sim/input/input.h"

#include "engine/sim/cast/appearance.h"
#include "engine/sim/input/dialogue.h"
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

void tellEveryone(Runtime& runtime, const Event& event) {
    WorldState& world = *runtime.world;
    dispatch(runtime, gameActor(world), event);
    for (Stage& stage : runningStages(world))
        tellScene(runtime, stage, event);
    if (runtime.companion)
        runtime.companion->hear(runtime, event, {});
}

void press(Runtime& runtime, const InputEvent& event) {
    WorldState& world = *runtime.world;
    const auto bit = static_cast<std::size_t>(event.key);
    if (world.held[bit] || world.consumed[bit])
        return;
    if (offerToDialogue(world, event)) {
        world.consumed[bit] = true;
        return;
    }
    world.held[bit] = true;
    for (Stage& stage : world.stages)
        std::erase(stage.missedReleases, event.key);
    tellEveryone(runtime, {.trigger = Trigger::Press, .key = event.key});
}

void release(Runtime& runtime, Key key) {
    WorldState& world = *runtime.world;
    const auto bit = static_cast<std::size_t>(key);
    world.consumed[bit] = false;
    if (!world.held[bit])
        return;
    world.held[bit] = false;
    for (Stage& stage : std::span(world.stages.data(), runningStages(world).data()))
        stage.missedReleases.push_back(key);
    tellEveryone(runtime, {.trigger = Trigger::Release, .key = key});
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
                event.kind == Press ? press(runtime, event) : release(runtime, event.key);
        } else {
            world.pointer = toPixel(Vec2{1.0 * event.position.x, 1.0 * event.position.y});
            const bool clicks = !offerToDialogue(world, event) && event.kind == Click;
            world.pointerDown = clicks || (world.pointerDown && event.kind == Pointer);
            if (clicks)
                click(runtime);
        }
    }
}

bool isHeld(const WorldState& world, Button button) {
    if (button.isAny())
        return world.held.any();
    if (!button.isInput())
        return world.held[button.code];
    return std::ranges::any_of(world.game->inputs[button.input()].keys, [&](Key key) { return isDown(world, key); });
}

bool changesButton(const WorldState& world, Button button, Key key) {
    if (!button.isInput())
        return button.isAny() || button == Button::of(key);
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
