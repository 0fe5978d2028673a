#pragma once

#include "engine/sim/world.h"
#include "player/headless/input_queue.h"

#include <map>

namespace footlight {

/// What the user holds and does, for a world that may have been rewound to when other keys were down.
class LiveInput {
public:
    InputQueue& queue() { return queue_; }

    /// The events for the world's next tick.
    std::vector<InputEvent> take(const World& world);
    /// Whether a key or the button has gone down, or something was typed, since the last `take` or `skip`.
    bool hasPress();
    /// Drops what has happened so far. Keys that are still held are pressed in the next `take`.
    void skip();

private:
    void gather();

    InputQueue queue_;
    std::vector<InputEvent> events_;
    std::map<Key, Amount> held_;
    bool pointerDown_ = false;
};

} // namespace footlight
