#pragma once

#include "engine/cues/game.h"
#include "engine/text/sheet_font.h"

/// A game's fonts, and the file of one that is made of a sprite.
namespace footlight {

/// In any letter case. Null if there is none, or its file is at fault.
const Font* findFont(const Game& game, std::string_view name);

/// Null for a TrueType font, or if there is no such sprite.
const Item* sheetOfFont(const Project& project, const Item& font);
/// What the file leaves out follows from the size of the sprite's frames.
SheetFont readSheetFont(const Json& file, Size frame);
/// All but the sprite's name.
Json toJson(const SheetFont& font);

} // namespace footlight
