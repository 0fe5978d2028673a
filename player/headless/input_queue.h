#pragma once

#include "engine/project/take.h"

#include <array>

namespace footlight {

/// Gathers what the user does between two ticks. Every release that it gives follows a press, and a press is repeated
/// only for another amount.
class InputQueue {
public:
    /// Keys that games cannot name are left out.
    void setKey(Key key, bool down) { setAmount(key, down ? Amount::full() : Amount()); }
    /// One way of a stick, or a trigger, with its share of the whole way as the device gives it. A stick that rests or
    /// trembles makes no events.
    void lean(Key key, double share);
    void movePointer(Point position);
    /// The left button. The others are keys.
    void setPointerButton(Point position, bool down);
    /// Upward is positive. Parts of a notch add up.
    void turnWheel(double notches);
    void type(std::string_view text);
    /// For when the keyboard goes to another window, which will hear the releases in our place.
    void releaseAll();

    /// Gives a gamepad its number for `onPad`: the one that it last had if that is free, and else the lowest free one.
    /// `identity` tells it from the others for as long as the program runs. The fifth gets 0, and any more nothing.
    std::optional<int> plugIn(std::string_view identity);
    /// Releases its keys. The others keep their numbers.
    void unplug(int pad);

    /// Gives the events for the next tick, and starts afresh.
    std::vector<InputEvent> take();

private:
    struct Socket {
        std::string identity;
        bool taken = false;
    };

    void setAmount(Key key, Amount amount);

    std::vector<InputEvent> events_;
    std::array<Amount, keyCount> amounts_{};
    std::array<Socket, numberedPads + 1> sockets_{}; ///< By number.
    Point pointer_;
    bool pointerDown_ = false;
    double wheel_ = 0;
};

} // namespace footlight
