#include "editor/preview/run/live_input.h"

namespace footlight {

using EventKind = InputEvent::Kind;

void LiveInput::gather() {
    for (InputEvent& event : queue_.take()) {
        if (event.kind == EventKind::Press)
            held_.insert(event.key);
        else if (event.kind == EventKind::Release)
            held_.erase(event.key);
        else if (event.kind != EventKind::Pointer)
            pointerDown_ = event.kind == EventKind::Click;
        events_.push_back(std::move(event));
    }
}

std::vector<InputEvent> LiveInput::take(const World& world) {
    gather();
    const std::vector<Key> heldInWorld = world.heldKeys();
    std::set<Key> down(heldInWorld.begin(), heldInWorld.end());
    std::vector<InputEvent> events;
    const auto setKey = [&](Key key, bool pressed) {
        if (pressed ? down.insert(key).second : down.erase(key) > 0)
            events.push_back({pressed ? EventKind::Press : EventKind::Release, key});
    };
    bool lifted = false;
    for (InputEvent& event : std::exchange(events_, {})) {
        lifted = lifted || event.kind == EventKind::Lift;
        if (event.kind == EventKind::Press)
            setKey(event.key, false);
        if (event.kind == EventKind::Press || event.kind == EventKind::Release)
            setKey(event.key, event.kind == EventKind::Press);
        else
            events.push_back(std::move(event));
    }
    for (const Key key : heldInWorld)
        setKey(key, held_.contains(key));
    for (const Key key : held_)
        setKey(key, true);
    if (world.isPointerDown() && !pointerDown_ && !lifted)
        events.insert(events.begin(), {.kind = EventKind::Lift, .position = world.pointer()});
    return events;
}

bool LiveInput::hasPress() {
    gather();
    return std::ranges::any_of(events_, [](const InputEvent& event) {
        return event.kind == EventKind::Press || event.kind == EventKind::Click;
    });
}

void LiveInput::skip() {
    gather();
    events_.clear();
}

} // namespace footlight
