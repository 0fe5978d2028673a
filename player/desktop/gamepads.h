#pragma once

#include "player/desktop/subsystem.h"
#include "player/headless/input_queue.h"

#include <map>

namespace footlight {

/// The gamepads, plugged in at any time. It needs no window, and uses no CPU between calls.
class Gamepads {
public:
    /// The queue must outlive this. It remembers each gamepad's number for the next `Gamepads`.
    explicit Gamepads(InputQueue& input);
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Adds what has been pressed and released since the last call.
    void poll();

private:
    class Pad;

    void plugIn(int deviceIndex);

    InputQueue& input_;
    Subsystem subsystem_;
    std::map<int, std::unique_ptr<Pad>> pads_; ///< By SDL's instance id.
};

} // namespace footlight
