#pragma once

#include "editor/document/edit.h"

namespace footlight {

/// A font made of a sprite's frames. Without a sprite it gets a new one, with the built-in font's letters to paint
/// over.
void addSheetFont(Edit& edit, const std::string& name, const std::string& sprite = {});

} // namespace footlight
