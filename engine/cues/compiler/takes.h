#pragma once

#include "engine/cues/compiler/routine_compiler.h"

namespace footlight {

/// Reports what is wrong with a take, and notes the names that it uses.
void checkTakeFile(const CompileContext& context, const SourceFile& file);

} // namespace footlight
