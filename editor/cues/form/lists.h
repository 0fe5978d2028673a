#pragma once

#include "editor/cues/chart/chart.h"
#include "editor/cues/form/page.h"

class QBoxLayout;
class QToolButton;

namespace footlight {

/// Gives its Add button.
QToolButton* addListHeading(QBoxLayout& column, const QString& heading, const QString& help, const QString& buttonName);

/// A heading with its Add button, then a row for each action.
void addActionList(MachinePage& page, QBoxLayout& column, const JsonPath& list, const QString& heading,
                   const QString& help);

/// Likewise for a state's cues. A click on one goes to its own form.
void addCueList(MachinePage& page, QBoxLayout& column, ChartStateId state);

} // namespace footlight
