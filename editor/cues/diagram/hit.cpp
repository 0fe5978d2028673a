#include "editor/cues/diagram/hit.h"

#include "editor/cues/chart/edits.h"
#include "editor/cues/diagram/painter.h"
#include "editor/cues/layout/grid.h"
#include "editor/ui/conversions.h"

namespace footlight {
namespace {

using Part = DiagramHit::Part;

/// To the segment from `a` to `b`, which slants in a vast diagram.
bool isNear(Point a, Point b, Point point, int reach) {
    const QPointF way = toQt(b - a);
    const QPointF offset = toQt(point - a);
    const double share =
        a == b ? 0 : std::clamp(QPointF::dotProduct(offset, way) / QPointF::dotProduct(way, way), 0.0, 1.0);
    const QPointF miss = offset - way * share;
    return std::max(std::abs(miss.x()), std::abs(miss.y())) <= reach;
}

bool isOn(const Polyline& line, Point point, int reach) {
    return std::ranges::adjacent_find(line, [&](Point a, Point b) { return isNear(a, b, point, reach); }) != line.end();
}

DiagramHit hitArrow(const StateChart& chart, const ArrowShape& arrow, Point point, int reach) {
    const ChartItem item = arrow.cue ? chart.item(arrow.cue) : ChartItem{arrow.source};
    if (grown(arrow.label, -ArrowShape::inset).contains(point))
        return {arrow.cue ? Part::Label : Part::Line, item};
    const auto isAtEnd = [&](const Polyline& line, Point end) {
        return isOn(line, point, reach) && isNear(end, end, point, 12);
    };
    for (std::size_t i = 0; i < arrow.heads.size(); ++i)
        if (isAtEnd(arrow.heads[i], arrow.heads[i].back()))
            return {Part::Head, item, arrow.targets[i]};
    if (arrow.cue && !arrow.tail.empty() && isAtEnd(arrow.tail, arrow.tail.front()))
        return {Part::Tail, item};
    const auto isOnLine = [&](const Polyline& line) { return isOn(line, point, reach); };
    return isOnLine(arrow.tail) || std::ranges::any_of(arrow.heads, isOnLine) ? DiagramHit{Part::Line, item}
                                                                              : DiagramHit{};
}

std::vector<ChartItem> shownItems(const StateChart& chart, const ChartLayout& layout) {
    std::vector<ChartItem> items;
    for (ChartStateId state = rootState; state <= chart[rootState].last; ++state.value) {
        if (layout[state].shown)
            items.push_back({state});
        for (const ChartCueId cue : chart[state].cues)
            if (layout[state].shown || layout.arrowOf(cue))
                items.push_back({state, cue});
    }
    return items;
}

} // namespace

DiagramHit hitTest(const StateChart& chart, const ChartLayout& layout, Point point, int reach) {
    DiagramHit line;
    for (const ArrowShape& arrow : layout.arrows) {
        const DiagramHit hit = hitArrow(chart, arrow, point, reach);
        if (hit.part == Part::Line)
            line = hit;
        else if (hit.part != Part::Nothing)
            return hit;
    }
    // A line that had no way round a state must not keep that state from being picked up.
    if (const StateShape& under = layout[stateAt(layout, point)];
        line.item && (under.isFrame || !grown(under.box, -reach).contains(point)))
        return line;
    for (ChartStateId id = chart[rootState].last; id; --id.value) {
        const StateShape& shape = layout[id];
        if (!shape.shown || !grown(shape.box, reach).contains(point))
            continue;
        if (!grown(shape.box, -std::min(reach, 8)).contains(point))
            return {Part::Edge, {id}};
        if (id != rootState && !chart[id].children.empty() && foldButtonOf(shape).contains(point))
            return {Part::FoldButton, {id}};
        for (const ChartCueId cue : chart[id].cues)
            if (shape.rectOf(cue).contains(point))
                return {Part::Line, {id, cue}};
        const bool isTitle =
            point.y < shape.box.y + StateShape::titleHeight || (!shape.isFrame && shape.caption.lines.empty());
        return {isTitle ? Part::Title : Part::Body, {id}};
    }
    return {};
}

ChartStateId stateAt(const ChartLayout& layout, Point point, const std::function<bool(ChartStateId)>& accepts) {
    for (auto id = ChartStateId::at(layout.states.size() - 1); id != rootState; --id.value)
        if (layout[id].shown && layout[id].box.contains(point) && (!accepts || accepts(id)))
            return id;
    return rootState;
}

std::vector<ChartItem> itemsWithin(const StateChart& chart, const ChartLayout& layout, Rect area) {
    std::vector<ChartItem> items = shownItems(chart, layout);
    std::erase_if(items, [&](ChartItem item) { return area.united(layout.rectOf(chart, item)) != area; });
    items = outermost(chart, items);
    if (std::ranges::any_of(items, [](ChartItem item) { return !item.cue; }))
        std::erase_if(items, [](ChartItem item) { return static_cast<bool>(item.cue); });
    return items;
}

ChartItem neighbourOf(const StateChart& chart, const ChartLayout& layout, ChartItem item, Point direction) {
    const auto placeOf = [&](ChartItem of) {
        const Rect rect = layout.rectOf(chart, of);
        if (of.cue)
            return centreOf(rect);
        return layout[of.state].isFrame ? rect.corner() : Point{centreOf(rect).x, rect.y + StateShape::titleHeight / 2};
    };
    const Point from = placeOf(item);
    ChartItem nearest;
    int least = std::numeric_limits<int>::max();
    for (const ChartItem other : shownItems(chart, layout)) {
        const Point way = placeOf(other) - from;
        const int ahead = way.x * direction.x + way.y * direction.y;
        const int distance = ahead + 3 * std::abs(way.x * direction.y + way.y * direction.x);
        if (ahead > 0 && distance < least)
            std::tie(least, nearest) = std::pair(distance, other);
    }
    return nearest;
}

} // namespace footlight
