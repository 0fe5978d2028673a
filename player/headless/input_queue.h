#pragma once

#include "engine/project/take.h"

#include <bitset>

namespace footlight {

/// Gathers what the user does between two ticks. Every release that it gives follows a press, and no press repeats.
class InputQueue {
public:
    /// Keys that games cannot name are left out.
    void setKey(Key key, bool down);
    void movePointer(Point position);
    void setPointerButton(Point position, bool down);
    /// For when the keyboard goes to another window, which will hear the releases in our place.
    void releaseAll();

    /// Gives the events for the next tick, and starts afresh.
    std::vector<InputEvent> take();

private:
    std::vector<InputEvent> events_;
    std::bitset<keyCount> held_;
    Point pointer_;
    bool pointerDown_ = false;
};

} // namespace footlight
