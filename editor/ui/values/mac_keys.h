#pragma once

#include "engine/project/keys.h"

namespace footlight {

/// For a virtual key code of macOS, which is a position. None for a key that games cannot name.
Key keyOfMacCode(unsigned code);

} // namespace footlight
