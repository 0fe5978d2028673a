#pragma once

class QKeyEvent;

namespace footlight {

class SearchPopup;

/// Whether a key would type something other than a space, and so can begin a search.
bool beginsSearch(const QKeyEvent& key);
/// Hands that key to the list that it has opened.
void beginSearch(SearchPopup& popup, QKeyEvent& key);

} // namespace footlight
