#pragma once

#include "editor/cues/layout/layout.h"

namespace footlight {

/// What lies at a point of a diagram.
struct DiagramHit {
    enum class Part { Nothing, Body, Title, Edge, FoldButton, Label, Line, Head, Tail };

    Part part = Part::Nothing;
    ChartItem item{};      ///< For a history's default arrow, the history.
    ChartStateId target{}; ///< For Head: where it points now.
};

/// `reach` is how near to a line or an edge counts as on it.
DiagramHit hitTest(const StateChart& chart, const ChartLayout& layout, Point point, int reach);

/// The innermost state at a point that `accepts` takes; the machine itself if there is none.
ChartStateId stateAt(const ChartLayout& layout, Point point, const std::function<bool(ChartStateId)>& accepts = {});

/// The states that lie wholly within a rectangle or, if there are none, the cues that do.
std::vector<ChartItem> itemsWithin(const StateChart& chart, const ChartLayout& layout, Rect area);

/// The state or cue that is next in a direction such as {1, 0}; nothing if there is none.
ChartItem neighbourOf(const StateChart& chart, const ChartLayout& layout, ChartItem item, Point direction);

} // namespace footlight
