#pragma once

#include "editor/ui/studio/item_ref.h"
#include "editor/ui/widgets/search_popup.h"

namespace footlight {

class Studio;

/// A row for a sprite or a background of the stock library. Its id is its name.
SearchPopup::Choice libraryChoice(const Project& library, const Item& item);

/// The rows for those that the game lacks. Other kinds have none.
std::vector<SearchPopup::Choice> libraryPictures(const Project& game, FileKind kind);

/// The rows for the library's sounds whose names hold this text.
std::vector<SearchPopup::Choice> librarySounds(const QString& search);

/// Copies a picture or a sound into the game, unless the game has one of that name.
void takeFromLibrary(Studio& studio, const ItemRef& wanted);

} // namespace footlight
