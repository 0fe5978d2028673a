#pragma once

#include "engine/cues/compiler/routine_compiler.h"

namespace footlight {

/// Works out the signatures of all the functions that have been declared, and then compiles them.
void compileFunctions(const CompileContext& context, Code& code);

} // namespace footlight
