#pragma once

#include "engine/cues/compiler/routine_compiler.h"

namespace footlight {

/// Checks the samples that effects and tunes name, and notes the messages that markers send.
/// The machines must have been compiled.
void linkSounds(const CompileContext& context);

} // namespace footlight
