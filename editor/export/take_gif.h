#pragma once

#include "editor/ui/background.h"
#include "engine/sim/world.h"

namespace footlight {

/// Small games are enlarged, because most viewers would blur them.
int usualGifScale(Size screen);

/// An animation from the world as it is, up to `take.ticks`, with the take's input. A fault in play is a failure.
Result<Bytes> filmTake(World world, const Take& take, int scale, Progress& progress);

} // namespace footlight
