#pragma once

#include "editor/cues/form/page.h"

namespace footlight {

class SearchPopup;

/// Opens the list of actions under a control. What is picked goes to `path` in its list, unless it takes time and the
/// list cannot: then it goes to the steps that follow on.
SearchPopup& pickAction(MachinePage& page, const JsonPath& path, QWidget& control);

} // namespace footlight
