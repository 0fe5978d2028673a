#pragma once

#include "editor/stage/advice/advice.h"
#include "editor/stage/advice/falls.h"

namespace footlight {

/// About the first of a scene's falls that is not meant so.
std::optional<Advice> adviseOnFalls(const SceneLayout& layout, std::span<const Fall> falls);

} // namespace footlight
