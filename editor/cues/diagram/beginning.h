#pragma once

class QWidget;

namespace footlight {

class DiagramView;
class StateChart;

/// Whether a machine has no state, no cue and no action.
bool isBlank(const StateChart& chart);
/// What lies over the diagram of such a one. It offers a rule first, and a state second.
QWidget* makeBeginning(DiagramView& view);

} // namespace footlight
