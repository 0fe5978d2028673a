#pragma once

class QKeyEvent;
class QWidget;

namespace footlight {

class SearchPopup;

/// Opens a list with room for help, under a control of the form.
void showWideBelow(SearchPopup& popup, const QWidget& control);

/// Whether a key would type something other than a space, and so can begin a search.
bool beginsSearch(const QKeyEvent& key);
/// Hands that key to the list that it has opened.
void beginSearch(SearchPopup& popup, QKeyEvent& key);

} // namespace footlight
