#pragma once

#include "editor/paint/picture/frame_edits.h"

#include <set>

/// Where roles and scenes name a sprite's frames by number.
namespace footlight::paint {

/// Makes each `frame`, each cell of `tiles`, and each plain number that a player's own cues give to or compare with
/// its `frame`, mean the same picture as before. Gives the files whose cues come by a frame in some other way.
std::set<std::string> renumberUses(Edit& edit, const Project& project, std::string_view sprite,
                                   const Renumbering& numbers);

/// The highest frame that those name.
int lastFrameInUse(const Project& project, std::string_view sprite);

} // namespace footlight::paint
