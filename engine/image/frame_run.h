#pragma once

#include "engine/base/limits.h"

#include <vector>

namespace footlight {

/// How other programs play a run of frames. Numbered as in an Aseprite file.
enum class RunDirection { Forward, Reverse, PingPong, ReversePingPong };

/// One that repeats a number of times is written out, and each way of a ping-pong counts as one. 0 goes on for ever.
inline std::vector<int> framesOfRun(int from, int to, RunDirection direction, int repeats) {
    const bool bounces = direction == RunDirection::PingPong || direction == RunDirection::ReversePingPong;
    bool backward = direction == RunDirection::Reverse || direction == RunDirection::ReversePingPong;
    const int passes = repeats > 0 ? repeats : bounces ? 2 : 1;
    std::vector<int> frames;
    for (int pass = 0; pass < passes && frames.size() <= limits::listItems; ++pass) {
        for (int step = bounces && pass > 0 && from < to ? 1 : 0; step <= to - from; ++step)
            frames.push_back(backward ? to - step : from + step);
        backward ^= bounces;
    }
    if (bounces && repeats == 0)
        frames.pop_back();
    return frames;
}

} // namespace footlight
