#pragma once

#include "engine/cues/compiler/routine_compiler.h"

namespace footlight {

/// Whether only a player's machine can hear it.
bool needsPlayer(Trigger trigger);

/// Compiles a machine for one kind of owner, whose states must have been declared.
Chart compileChart(const CompileContext& context, const Scope& scope, const Json& machine);

} // namespace footlight
