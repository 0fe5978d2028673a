#pragma once

#include "editor/paint/picture/frame_code.h"
#include "editor/paint/picture/frame_edits.h"

/// Where a game names a sprite's frames by number.
namespace footlight::paint {

/// Makes each `frame`, each cell of `tiles`, and each number in code that is certain to be a frame, mean the same
/// picture as before. Gives the code that the user must look at.
std::vector<FrameCode> renumberUses(Edit& edit, const Project& project, std::string_view sprite,
                                    const Renumbering& numbers);

/// The highest frame that those name.
int lastFrameInUse(const Project& project, std::string_view sprite);

} // namespace footlight::paint
