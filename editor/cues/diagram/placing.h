#pragma once

#include "editor/cues/layout/layout.h"
#include "editor/document/edit.h"

/// Edits that put things at points of a diagram. Their neighbours are pinned where they stand, so that nothing jumps.
namespace footlight {

/// Pins a frame's children. Gives a point of the diagram as a position among them; nothing if it shows none.
std::optional<Point> makeRoom(Edit& edit, const StateChart& chart, const ChartLayout& layout, ChartStateId frame,
                              Point point);

/// A new state with its middle at a point. Gives its path.
JsonPath addStateAt(Edit& edit, const StateChart& chart, const ChartLayout& layout, ChartStateId parent,
                    std::string_view name, Point centre);

/// Moves states, and into `parent` if there is one. Gives their paths.
std::vector<JsonPath> moveStates(Edit& edit, const StateChart& chart, const ChartLayout& layout,
                                 std::span<const ChartItem> states, Point by, ChartStateId parent);

void moveLabel(Edit& edit, const StateChart& chart, const ChartLayout& layout, const ArrowShape& arrow, Point by);

} // namespace footlight
