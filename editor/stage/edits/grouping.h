#pragma once

#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"
#include "engine/cues/compile.h"

/// Making players the parts of one of them, and the reverse. Neither changes how they look, and cues follow both.
namespace footlight {

/// The one that the others would become parts of: one that moves or acts, or else the largest.
std::size_t ownerAmong(const SceneLayout& layout, const std::vector<std::size_t>& players);

/// Gives the owner a new role that has the others as parts. Gives the owner at its new index.
Selection groupIntoRole(Edit& edit, const SceneLayout& layout, const Compilation& compilation,
                        const std::vector<std::size_t>& players);
/// Makes players of one's parts. Its role stays as it is for its other players. Gives them all.
Selection ungroup(Edit& edit, const SceneLayout& layout, const Compilation& compilation, std::size_t owner);

} // namespace footlight
