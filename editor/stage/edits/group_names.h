#pragma once

#include "editor/document/edit.h"
#include "editor/stage/canvas/scene_layout.h"
#include "engine/cues/compile.h"

/// Keeps cues meaning the same players when those become parts, or cease to be.
namespace footlight {

/// By the index of the player that becomes the part.
using PartNames = std::map<std::size_t, std::string>;

/// `sword` becomes `hero.sword`, or `parent.sword` in another part, where `hero` becomes `parent`. It must be the
/// edit's first operation. Gives the project with these changes.
Project followGrouping(Edit& edit, const SceneLayout& layout, const Compilation& compilation, std::size_t owner,
                       const PartNames& names);

/// `hero.sword` becomes `sword` in the staged file. `names` has each part's new name by its old one. It must be the
/// edit's first operation.
void followUngrouping(Edit& edit, const SceneLayout& layout, const Compilation& compilation, std::size_t owner,
                      const std::map<std::string, std::string>& names);
/// In the code of what was a part, `parent` becomes the owner's name and `parent.shield` becomes `shield`.
void nameFormerOwner(Json& player, std::string_view owner, const std::map<std::string, std::string>& names);

} // namespace footlight
