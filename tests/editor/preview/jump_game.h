#pragma once

#include "tests/support/games.h"

namespace footlight::test {

/// A hero runs at a crate, from x = 0 at a pixel a tick. A jump at tick 30 clears it with a `strength` of 4, but not
/// with the 2 that it has.
Texts jumpGame();

} // namespace footlight::test
