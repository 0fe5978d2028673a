#pragma once

#include "editor/cues/chart/chart.h"
#include "editor/cues/form/page.h"

class QBoxLayout;
class QFormLayout;

namespace footlight {

void fillStatePage(MachinePage& page, QBoxLayout& column, ChartStateId state);
void fillCuePage(MachinePage& page, QBoxLayout& column, ChartItem cue);
/// For the selected function. Its buttons go into `titleRow`.
void fillFunctionPage(MachinePage& page, QBoxLayout& column, QBoxLayout& titleRow);
/// A heading with its Add button, and a way to each of the owner's functions.
void addFunctionList(MachinePage& page, QBoxLayout& column);

/// A list to pick each state of a `to` or an `initial` from. `severalAllowed` adds one for a further state.
void addStatePickers(MachinePage& page, QFormLayout& fields, const QString& label, const JsonPath& path,
                     bool severalAllowed);

} // namespace footlight
