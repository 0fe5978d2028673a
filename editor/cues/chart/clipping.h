#pragma once

#include "editor/cues/chart/chart.h"
#include "editor/document/edit.h"

namespace footlight {

/// States and cues for the clipboard, as a machine that has only `states` and `cues`.
Json copyItems(const StateChart& chart, std::span<const ChartItem> items);

/// Adds what `copyItems` gave to a state, and gives the new paths. States whose names are taken get others, and the
/// copies' own cues follow them. With `corner`, the states keep their arrangement and stand there.
std::vector<JsonPath> pasteItems(Edit& edit, const StateChart& chart, ChartStateId parent, Json clipping,
                                 std::optional<Point> corner);

} // namespace footlight
