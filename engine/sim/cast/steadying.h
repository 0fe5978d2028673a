#pragma once

#include "engine/sim/runtime.h"

/// Cutting the fraction off each coordinate by itself would make a rider shake on its platform, and a diagonal walk
/// zigzag. So such a player may be drawn a pixel aside. Its position and box stay as they are.
namespace footlight {

/// Sets each player's nudge, once all have moved for the tick.
void steadyPictures(Runtime& runtime);

} // namespace footlight
