#include "player/headless/input_queue.h"

#include <utility>

namespace footlight {

using Kind = InputEvent::Kind;

void InputQueue::setKey(Key key, bool down) {
    const auto index = static_cast<std::size_t>(key);
    if (nameOf(key).empty() || held_[index] == down)
        return;
    held_[index] = down;
    events_.push_back({.kind = down ? Kind::Press : Kind::Release, .key = key});
}

void InputQueue::movePointer(Point position) {
    if (std::exchange(pointer_, position) == position)
        return;
    if (!events_.empty() && events_.back().kind == Kind::Pointer)
        events_.pop_back();
    events_.push_back({.kind = Kind::Pointer, .position = position});
}

void InputQueue::setPointerButton(Point position, bool down) {
    if (std::exchange(pointerDown_, down) == down)
        return;
    pointer_ = position;
    events_.push_back({.kind = down ? Kind::Click : Kind::Lift, .position = position});
}

void InputQueue::releaseAll() {
    for (const KeyInfo& info : keys())
        setKey(info.key, false);
    setPointerButton(pointer_, false);
}

std::vector<InputEvent> InputQueue::take() {
    return std::exchange(events_, {});
}

} // namespace footlight
