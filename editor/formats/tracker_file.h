#pragma once

#include "editor/formats/sound_rendering.h"

namespace footlight::importing {

/// Plays MOD, XM, S3M or IT music once through, and finds where it repeats from.
Result<LoopedPcm> readTracker(ByteView file);

} // namespace footlight::importing
