#pragma once

#include "engine/cues/compiler/routine_compiler.h"
#include "engine/project/inheritance.h"

namespace footlight {

/// Gives a kind the sequences of a scene's or a role's file, and the variables that hold their state.
void declareSequences(const CompileContext& context, Code& code, Kind& kind, Cells& firstValues, Written owner,
                      SceneId scene);
/// Once all players and functions are known.
void compileSequences(const CompileContext& context, Code& code);

} // namespace footlight
