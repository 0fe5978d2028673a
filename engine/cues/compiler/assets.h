#pragma once

#include "engine/cues/compiler/excerpt.h"
#include "engine/cues/compiler/findings.h"

namespace footlight {

/// Reads the settings and image headers of sprites and backgrounds, the fonts, and the translations.
void readAssets(const Excerpt& excerpt, Game& game, Code& code, Findings& findings);

/// Decodes every image and sound, to report those that are damaged.
void checkAssetContents(const Game& game, Findings& findings);

} // namespace footlight
