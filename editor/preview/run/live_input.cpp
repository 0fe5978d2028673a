#include "editor/preview/run/live_input.h"
#include "engine/sim/slots/slot_news.h"
#include "player/headless/clock.h"

namespace footlight {

using EventKind = InputEvent::Kind;

void LiveInput::gather() {
    for (InputEvent& event : queue_.take()) {
        // The world may still have this key down from before it was rewound, and must hear it pressed anew.
        if (event.kind == EventKind::Press && !held_[event.key])
            events_.push_back({EventKind::Release, event.key});
        if (event.isOfKey())
            held_[event.key] = event.newAmount();
        else if (event.kind == EventKind::Click || event.kind == EventKind::Lift)
            pointerDown_ = event.kind == EventKind::Click;
        events_.push_back(std::move(event));
    }
}

std::vector<InputEvent> LiveInput::take(const World& world) {
    gather();
    std::map<Key, Amount> inWorld;
    for (const auto& [key, amount] : world.keyAmounts())
        inWorld[key] = amount;
    const bool isPointerDown = inWorld.erase(Key::PointerLeft) > 0 || world.isPointerDown();
    std::vector<InputEvent> events;
    const auto setKey = [&](Key key, Amount amount) {
        if (std::exchange(inWorld[key], amount) != amount)
            events.push_back(InputEvent::ofKey(key, amount));
    };
    bool lifted = false;
    for (InputEvent& event : std::exchange(events_, {})) {
        lifted = lifted || event.kind == EventKind::Lift;
        if (event.isOfKey())
            setKey(event.key, event.newAmount());
        else
            events.push_back(std::move(event));
    }
    for (const auto& entry : inWorld)
        setKey(entry.first, held_[entry.first]);
    for (const auto& [key, amount] : held_)
        setKey(key, amount);
    if (isPointerDown && !pointerDown_ && !lifted)
        events.insert(events.begin(), {.kind = EventKind::Lift, .position = world.pointer()});
    if (usesSlots(*world.game()))
        tellTime(world, events);
    return events;
}

bool LiveInput::hasPress() {
    gather();
    return std::ranges::any_of(events_, [](const InputEvent& event) {
        return event.newAmount().takesHold() || event.kind == EventKind::Click || event.kind == EventKind::Type;
    });
}

void LiveInput::skip() {
    gather();
    events_.clear();
}

} // namespace footlight
