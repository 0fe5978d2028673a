#pragma once

#include "editor/document/stock_library.h"

/// Items of the stock library, which bring all that they need. A file's `editor.stock` says what that is:
/// `needs` lists the paths of other items, `game` is merged into game.json, and `offered` lets it be added by itself.
namespace footlight {

/// Those of a kind that can be added, and that the game does not have yet.
std::vector<Item> readyMadeOffers(const Project& library, const Project& game, FileKind kind);

/// Copies the item alone, under a name that is free.
void copyReadyMade(Edit& edit, const Item& item, std::string_view name);
/// Takes `editor.stock` out of the game's copy of an item, whose JSON file this is.
void dropStockRemarks(Edit& edit, const Item& item, std::string_view file);

/// Fits it to the game. Whatever the game has under the same names stays as it is.
void addReadyMade(Edit& edit, const Project& library, const Item& item);

} // namespace footlight
