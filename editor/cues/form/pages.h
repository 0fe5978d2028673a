#pragma once

#include "editor/cues/chart/chart.h"
#include "editor/cues/form/page.h"

class QBoxLayout;
class QFormLayout;

namespace footlight {

void fillStatePage(MachinePage& page, QBoxLayout& column, ChartStateId state);
void fillCuePage(MachinePage& page, QBoxLayout& column, ChartItem cue);

/// A list to pick each state of a `to` or an `initial` from. `severalAllowed` adds one for a further state.
void addStatePickers(MachinePage& page, QFormLayout& fields, const QString& label, const JsonPath& path,
                     bool severalAllowed);

} // namespace footlight
