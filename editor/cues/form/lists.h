#pragma once

#include "editor/cues/chart/chart.h"
#include "editor/cues/form/page.h"

namespace footlight {

/// A heading with its Add button, then a row for each action. `timed` offers the actions that take time.
void addActionList(MachinePage& page, QBoxLayout& column, const JsonPath& list, const QString& heading,
                   const QString& help, bool timed);

/// Likewise for a state's cues. A click on one goes to its own form.
void addCueList(MachinePage& page, QBoxLayout& column, ChartStateId state);

} // namespace footlight
