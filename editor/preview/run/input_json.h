#pragma once

#include "engine/project/take.h"

namespace footlight {

/// A take's `input`, which reads back as exactly these events. A stick that moves has one entry, with a list of
/// amounts.
Json toJson(std::span<const TimedInput> input);

} // namespace footlight
