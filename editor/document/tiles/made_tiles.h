#pragma once

#include "editor/document/edit.h"
#include "engine/cues/game.h"

/// A terrain's 47 tiles can all be put together from the quarters of five. The other 42 are marked `made`.
namespace footlight {

/// Adds a terrain of five frames, in the order of `fivePatterns`, and rows to the sheet for the tiles that are made of
/// them. Gives the terrain's name.
std::string addTerrainOfFive(Edit& edit, const Item& sprite, std::string_view name, const std::array<int, 5>& frames);

/// Whether a picture of this size is a sprite's without its last rows, which hold made tiles. An edit puts them back.
bool lacksOnlyMadeTiles(const SpriteInfo& sprite, Size picture);

/// Makes the tiles of a sprite anew whose picture an edit changes. One that the edit has painted on is the user's own
/// from then on. Every edit does this as it is committed.
/// `picture`, `settings` and `layered` are the sprite's files as the edit has them. The last may be null.
void keepMadeTilesInStep(Edit& edit, const GameFiles::value_type& picture, const GameFiles::value_type& settings,
                         const GameFiles::value_type& layered);

} // namespace footlight
