#include "editor/cues/diagram/placing.h"

#include "editor/cues/chart/edits.h"
#include "editor/cues/layout/grid.h"

namespace footlight {
namespace {

bool showsChildren(const StateChart& chart, const ChartLayout& layout, ChartStateId frame) {
    return layout[frame].isFrame && !chart[frame].children.empty();
}

void pinChildren(Edit& edit, const StateChart& chart, const ChartLayout& layout, ChartStateId frame) {
    for (const ChartStateId child : chart[frame].children)
        setPosition(edit, chart, {child}, layout[child].box.corner() - layout[frame].origin);
}

} // namespace

std::optional<Point> makeRoom(Edit& edit, const StateChart& chart, const ChartLayout& layout, ChartStateId frame,
                              Point point) {
    if (!layout[frame].isFrame)
        return std::nullopt;
    pinChildren(edit, chart, layout, frame);
    return snappedToPitch(point - layout[frame].origin);
}

JsonPath addStateAt(Edit& edit, const StateChart& chart, const ChartLayout& layout, ChartStateId parent,
                    std::string_view name, Point centre) {
    return addState(edit, chart, parent, name, makeRoom(edit, chart, layout, parent, centre - Point{40, 24}));
}

std::vector<JsonPath> moveStates(Edit& edit, const StateChart& chart, const ChartLayout& layout,
                                 std::span<const ChartItem> states, Point by, ChartStateId parent) {
    std::set<ChartStateId> frames;
    for (const ChartItem item : states)
        frames.insert(chart[item.state].parent);
    if (parent && showsChildren(chart, layout, parent))
        frames.insert(parent);
    for (const ChartStateId frame : frames)
        pinChildren(edit, chart, layout, frame);

    Rect bounds;
    for (const ChartItem item : states)
        bounds = bounds.united(layout[item.state].box);
    std::vector<JsonPath> paths;
    std::vector<ChartStateId> newcomers;
    for (const auto [state, cue] : states) {
        const ChartStateId frame = parent ? parent : chart[state].parent;
        const Point origin = showsChildren(chart, layout, frame) ? layout[frame].origin : bounds.corner() + by;
        // Not `setPosition`, which compares with the chart from before the pinning.
        edit.set(chart.file(), chart.pathOf(state) / "editor" / "at",
                 positionToJson(layout[state].box.corner() + by - origin));
        paths.push_back(chart.pathOf(state));
        if (frame != chart[state].parent)
            newcomers.push_back(state);
    }
    return newcomers.empty() ? paths : nestStates(edit, chart, newcomers, parent);
}

void moveLabel(Edit& edit, const StateChart& chart, const ChartLayout& layout, const ArrowShape& arrow, Point by) {
    setPosition(edit, chart, chart.item(arrow.cue),
                makeRoom(edit, chart, layout, arrow.frame, arrow.label.corner() + by));
}

} // namespace footlight
