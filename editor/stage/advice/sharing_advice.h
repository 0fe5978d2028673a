#pragma once

#include "editor/stage/advice/advice.h"
#include "engine/cues/compile.h"

namespace footlight {

/// About players that look like another and are named like it, but have none of the rules that it has, or that are
/// about touching it. The compilation must be of the layout's files.
std::optional<Advice> adviseOnSharing(const SceneLayout& layout, const Compilation& compilation);

} // namespace footlight
