#pragma once

#include "player/desktop/subsystem.h"
#include "player/headless/input_queue.h"

#include <map>

namespace footlight {

/// All gamepads as one, plugged in at any time. It needs no window, and uses no CPU between calls.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Adds what has been pressed and released since the last call.
    void poll(InputQueue& input);

private:
    struct Pad;

    void plugIn(int deviceIndex);
    void report(InputQueue& input) const;

    Subsystem subsystem_;
    std::map<int, std::unique_ptr<Pad>> pads_; ///< By SDL's instance id.
};

} // namespace footlight
