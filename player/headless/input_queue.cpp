#include "player/headless/input_queue.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace footlight {
namespace {

using Kind = InputEvent::Kind;

/// At each end of a stick's way. Worn sticks neither come back to the middle nor reach the rim.
constexpr double slack = 0.15;
constexpr int hundredthsInAStep = 5;
constexpr double mostNotchesAtOnce = 10;

} // namespace

void InputQueue::setAmount(Key key, Amount amount) {
    if (nameOf(key).empty())
        return;
    const Amount before = std::exchange(amounts_[codeOf(key)], amount);
    if (before == amount)
        return;
    // Of the amounts within one tick only the last matters, unless the key has gone down or up on the way.
    const auto earlier = std::ranges::find(events_.rbegin(), events_.rend(), key, &InputEvent::key);
    if (earlier != events_.rend() && before && amount && before.takesHold() == amount.takesHold() &&
        before.letsGo() == amount.letsGo())
        earlier->amount = amount;
    else
        events_.push_back(InputEvent::ofKey(key, amount));
}

void InputQueue::lean(Key key, double share) {
    const double hundredths = share > slack ? std::min(100.0, 100 * (share - slack) / (1 - 2 * slack)) : 0;
    if (std::abs(hundredths - amounts_[codeOf(key)].hundredths) > 0.8 * hundredthsInAStep)
        setAmount(key, {static_cast<std::uint8_t>(std::lround(hundredths / hundredthsInAStep) * hundredthsInAStep)});
}

void InputQueue::turnWheel(double notches) {
    wheel_ = std::clamp(notches + (wheel_ * notches > 0 ? wheel_ : 0), -mostNotchesAtOnce, mostNotchesAtOnce);
    while (std::abs(wheel_) >= 1) {
        const Key key = wheel_ > 0 ? Key::WheelUp : Key::WheelDown;
        wheel_ -= std::copysign(1.0, wheel_);
        setKey(key, true);
        setKey(key, false);
    }
}

void InputQueue::type(std::string_view text) {
    if (!events_.empty() && events_.back().kind == Kind::Type)
        events_.back().text += text;
    else if (!text.empty())
        events_.push_back({.kind = Kind::Type, .text = std::string(text)});
}

std::optional<int> InputQueue::plugIn(std::string_view identity) {
    for (const bool mustBeItsOwn : {true, false}) {
        for (const int pad : {1, 2, 3, 4, 0}) {
            if (!sockets_[pad].taken && (!mustBeItsOwn || (pad != 0 && sockets_[pad].identity == identity))) {
                sockets_[pad] = {std::string(identity), true};
                return pad;
            }
        }
    }
    return std::nullopt;
}

void InputQueue::unplug(int pad) {
    sockets_[pad].taken = false;
    for (int i = 0; i < keysOfAPad; ++i)
        setKey(onPad(static_cast<Key>(codeOf(Key::PadA) + i), pad), false);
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
