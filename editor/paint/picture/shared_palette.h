#pragma once

#include "editor/paint/picture/picture.h"
#include "editor/ui/studio/item_ref.h"

namespace footlight {
class Document;
}

/// Pictures share a palette by giving the same name for it in their settings. Each file still holds the colours, so
/// the game and other programs need know nothing of this.
namespace footlight::paint {

/// Empty if it shares none.
std::string_view sharedPaletteOf(const Item& picture);
/// The others that share a picture's palette.
std::vector<ItemRef> sharersOf(const Project& project, const ItemRef& picture);
/// Takes a picture out of those that share one.
void stopSharing(Edit& edit, const ItemRef& picture);

/// The entries that those others need.
layers::Indices entriesOfSharers(const Document& document, const ItemRef& picture);
/// Does to the others what has been done to the picture's palette. `order` is empty, or as for `reorderPalette`.
void spreadPalette(Edit& edit, const ItemRef& picture, const Palette& before, const Palette& after,
                   std::span<const int> order = {});

/// Makes just these others share the picture's palette, which is indexed. All go on looking as they did: colours that
/// the palette lacks join it, or else the edit is refused.
void sharePalette(Edit& edit, const ItemRef& picture, const std::vector<ItemRef>& others);

} // namespace footlight::paint
