#pragma once

#include "engine/cues/compiler/findings.h"

namespace footlight {

/// Warns of each text and translation with a character that the font in which it is shown cannot draw.
void warnOfLackingGlyphs(const Game& game, Findings& findings);

} // namespace footlight
