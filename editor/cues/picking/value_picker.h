#pragma once

#include "editor/cues/picking/value_catalogue.h"
#include "editor/ui/widgets/search_popup.h"

namespace footlight {

/// A list with groups, under a control and reaching to its left.
void showGroupedList(SearchPopup& popup, const QWidget& control);

/// Opens the list of what can take the place of `current`. `take` gets an entry that gives code or asks for a field
/// to write it in, after any new variable has been declared.
SearchPopup& pickValue(QWidget& control, const Vocabulary& vocabulary, const ValueSlot& slot,
                       const std::string& current, const std::function<void(const ValueEntry&)>& take);

/// Asks for the name of a new variable, and for whose it is.
void askForNewVariable(QWidget& control, const Vocabulary& vocabulary,
                       const std::function<void(const LackingVariable&)>& take);

} // namespace footlight
