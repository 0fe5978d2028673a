#pragma once

#include "engine/cues/compiler/probe.h"
#include "engine/cues/inquiry.h"

namespace footlight {

/// Finds each one's type by compiling the code with one type after another. `type` is what an expression must be.
std::vector<LackingVariable> findLackingVariables(Probe& probe, std::string_view code, CodeKind kind, Type type);

} // namespace footlight
