#include "editor/cues/layout/layout.h"

#include "editor/cues/layout/grid.h"
#include "editor/cues/layout/layers.h"
#include "editor/cues/layout/routing.h"
#include "editor/ui/conversions.h"

namespace footlight {
namespace {

constexpr int sidePadding = 32;
constexpr int endPadding = 24;
constexpr int stateGap = 24;
constexpr int labelGap = 16;
constexpr int widestTitle = 240;
constexpr std::size_t mostStatesWithCare = 500;

/// Sides are multiples of two pitches, so that their middles lie on the grid.
Size evened(int width, int height) {
    const auto even = [](int side) { return (side + 2 * diagramPitch - 1) / (2 * diagramPitch) * (2 * diagramPitch); };
    return {even(width), even(height)};
}

std::optional<ArrowShape> arrowBetween(const StateChart& chart, ChartStateId source,
                                       std::span<const ChartStateId> targets) {
    ArrowShape arrow{.source = chart.shownAs(source)};
    bool leavesWhatHidesIt = false;
    for (const ChartStateId target : targets) {
        const ChartStateId shown = chart.shownAs(target);
        leavesWhatHidesIt = leavesWhatHidesIt || shown != arrow.source || (shown == target && target == source);
        if (std::ranges::find(arrow.targets, shown) == arrow.targets.end())
            arrow.targets.push_back(shown);
    }
    if (!leavesWhatHidesIt)
        return std::nullopt;
    arrow.frame = arrow.source;
    for (const ChartStateId target : arrow.targets)
        while (arrow.frame == target || !chart.holds(arrow.frame, target))
            arrow.frame = chart[arrow.frame].parent;
    return arrow;
}

/// Halfway across the gap between two boxes, or across what they share.
Point between(Rect a, Rect b) {
    return {(std::max(a.x, b.x) + std::min(a.right(), b.right())) / 2,
            (std::max(a.y, b.y) + std::min(a.bottom(), b.bottom())) / 2};
}

Rect wantedLabelPlace(const ArrowShape& arrow, Rect source, Rect target) {
    Point centre = between(source, target);
    if (arrow.source == arrow.frame)
        centre = {centreOf(target).x, target.y - stateGap - arrow.label.height / 2};
    else if (overlap(source, target))
        centre = {std::max(source.right(), target.right()) + stateGap + arrow.label.width / 2, centreOf(source).y};
    return Rect::at(snappedToPitch(centre - Point{arrow.label.width / 2, arrow.label.height / 2}), arrow.label.size());
}

/// Works from the innermost states outward. Until `finish`, each rectangle counts from its frame's origin.
class Placer {
public:
    Placer(const StateChart& chart, ChartLayout& layout)
        : chart_(chart), layout_(layout), arrowsIn_(chart.states().size()) {
        for (ArrowShape& arrow : layout.arrows) {
            arrowsIn_[arrow.frame.index()].push_back(&arrow);
            if (chart[arrow.targets[0]].parent != arrow.frame)
                enteredFromOutside_.insert(arrow.targets[0]);
        }
    }

    void run() {
        for (std::size_t i = chart_.states().size(); i-- > 0;)
            if (layout_.states[i].shown)
                measure(ChartStateId::at(i));
        finish();
    }

private:
    void measure(ChartStateId id) {
        StateShape& shape = layout_[id];
        const int textWidth = std::max(shape.titleWidth, shape.caption.width) + 2 * StateShape::padding;
        if (!shape.isFrame) {
            shape.box = Rect::at({}, evened(std::max(textWidth, 80), std::max(shape.header().height, 48)));
            return;
        }
        const auto& children = chart_[id].children;
        if (std::ranges::any_of(children, [&](ChartStateId child) { return chart_[child].at.has_value(); }))
            placeAsGiven(id);
        else
            placeInLayers(id);

        Rect content = id == rootState && !children.empty() ? Rect{} : Rect{0, 0, 1, 1};
        if (children.empty())
            content = {0, 0, 320, 96};
        for (const ChartStateId child : children)
            content = content.united(layout_[child].box);
        for (const ArrowShape* arrow : arrowsIn_[id.index()])
            content = content.united(arrow->label);
        const int top = shape.header().height + endPadding;
        shape.origin = Point{sidePadding, top} - content.corner();
        shape.box = Rect::at(
            {}, evened(std::max(textWidth, content.width + 2 * sidePadding), top + content.height + endPadding));
    }

    /// The child of `frame` that holds `state`, and where `state` stands in that child's box.
    std::pair<ChartStateId, Rect> locate(ChartStateId frame, ChartStateId state) const {
        Rect rect = Rect::at({}, layout_[state].box.size());
        for (; chart_[state].parent != frame; state = chart_[state].parent)
            rect = rect.moved(layout_[state].box.corner() + layout_[chart_[state].parent].origin);
        return {state, rect};
    }

    Rect rectIn(ChartStateId frame, ChartStateId state) const {
        const auto [child, rect] = locate(frame, state);
        return rect.moved(layout_[child].box.corner());
    }

    void placeInLayers(ChartStateId frame) {
        const auto& children = chart_[frame].children;
        const auto endAt = [&](ChartStateId state) {
            const auto [child, rect] = locate(frame, state);
            return BoxGraph::End{static_cast<std::size_t>(std::ranges::lower_bound(children, child) - children.begin()),
                                 centreOf(rect)};
        };
        BoxGraph graph{.isOneOfMany = chart_.states().size() > mostStatesWithCare};
        for (const ChartStateId child : children) {
            if (layout_[child].isFrame)
                graph.frames.push_back(graph.boxes.size());
            graph.boxes.push_back(layout_[child].box.size());
        }
        for (const ChartStateId initial : chart_[frame].initial)
            if (initial != frame && chart_.holds(frame, initial))
                graph.first = endAt(chart_.shownAs(initial)).box;
        const auto& arrows = arrowsIn_[frame.index()];
        for (const ArrowShape* arrow : arrows) {
            BoxGraph::Link& link = graph.links.emplace_back(BoxGraph::Link{arrow->label.size()});
            if (arrow->source != frame)
                link.from = {endAt(arrow->source)};
            std::ranges::transform(arrow->targets, std::back_inserter(link.to), endAt);
        }
        graph.isFannedInto = std::ranges::count_if(children, [&](ChartStateId child) {
                                 return enteredFromOutside_.contains(child);
                             }) >= 4;
        const Corners corners = arrangeInLayers(graph);
        for (std::size_t i = 0; i < children.size(); ++i)
            layout_[children[i]].box = Rect::at(corners[i], graph.boxes[i]);
        for (std::size_t i = 0; i < arrows.size(); ++i)
            arrows[i]->label = Rect::at(corners[children.size() + i], arrows[i]->label.size());
    }

    void placeAsGiven(ChartStateId frame) {
        std::vector<ChartStateId> children = chart_[frame].children;
        // A state that has grown pushes aside those to its right and below it.
        std::ranges::stable_sort(children, {}, [&](ChartStateId child) {
            return chart_[child].at ? chart_[child].at->x + chart_[child].at->y : std::numeric_limits<int>::max();
        });
        std::vector<Rect> taken;
        Rect bounds;
        for (const ChartStateId child : children) {
            const Point wanted = chart_[child].at.value_or(Point{bounds.x, bounds.bottom() + 80});
            Rect& box = layout_[child].box;
            box = nearestFreePlace(Rect::at(snappedToPitch(wanted), box.size()), taken, stateGap);
            taken.push_back(box);
            bounds = bounds.united(box);
        }
        std::vector<ArrowShape*> arrows = arrowsIn_[frame.index()];
        const auto givenPlace = [&](const ArrowShape* arrow) {
            return arrow->cue ? chart_[arrow->cue].at : std::nullopt;
        };
        std::ranges::stable_partition(arrows, [&](const ArrowShape* arrow) { return givenPlace(arrow).has_value(); });
        for (ArrowShape* arrow : arrows) {
            const Rect source = arrow->source == frame ? Rect{} : rectIn(frame, arrow->source);
            const Rect wanted = givenPlace(arrow) ? Rect::at(snappedToPitch(*givenPlace(arrow)), arrow->label.size())
                                                  : wantedLabelPlace(*arrow, source, rectIn(frame, arrow->targets[0]));
            arrow->label = nearestFreePlace(wanted, taken, labelGap);
            taken.push_back(arrow->label);
        }
    }

    /// The machine's origin is the diagram's, so that nothing else moves when its frame grows.
    void finish() {
        StateShape& root = layout_[rootState];
        root.box = root.box.moved(Point{} - std::exchange(root.origin, {}));
        for (std::size_t i = 1; i < layout_.states.size(); ++i) {
            StateShape& shape = layout_.states[i];
            shape.box = shape.box.moved(layout_[chart_.states()[i].parent].origin);
            shape.origin = shape.origin + shape.box.corner();
        }
        for (ArrowShape& arrow : layout_.arrows)
            arrow.label = arrow.label.moved(layout_[arrow.frame].origin);
    }

    const StateChart& chart_;
    ChartLayout& layout_;
    std::vector<std::vector<ArrowShape*>> arrowsIn_;
    std::set<ChartStateId> enteredFromOutside_;
};

} // namespace

Rect StateShape::header() const {
    return {box.x, box.y, box.width, titleHeight + (caption.lines.empty() ? 0 : caption.height() + 2 * diagramPitch)};
}

Rect StateShape::lineRect(std::size_t line) const {
    const int top = box.y + titleHeight + diagramPitch - 1 + static_cast<int>(line) * BoxCaption::lineHeight;
    return {box.x + padding, top, caption.width, BoxCaption::lineHeight};
}

Rect StateShape::rectOf(ChartCueId cue) const {
    Rect rect;
    for (std::size_t i = 0; i < caption.lines.size(); ++i)
        if (caption.lines[i].cue == cue)
            rect = rect.united(lineRect(i));
    return rect.empty()
               ? rect
               : Rect{rect.x - 6, rect.y, isFrame ? rect.width + 12 : box.width - 2 * (padding - 6), rect.height};
}

const ArrowShape* ChartLayout::arrowOf(ChartCueId cue) const {
    const auto found = std::ranges::find(arrows, cue, &ArrowShape::cue);
    return cue && found != arrows.end() ? &*found : nullptr;
}

Rect ChartLayout::rectOf(const StateChart& chart, ChartItem item) const {
    if (const ArrowShape* arrow = arrowOf(item.cue))
        return grown(arrow->label, -ArrowShape::inset);
    const StateShape& shape = (*this)[chart.shownAs(item.state)];
    const Rect lines = item.cue ? shape.rectOf(item.cue) : Rect{};
    return lines.empty() ? shape.box : lines;
}

ChartLayout placeBoxes(const StateChart& chart, const QString& title, DiagramDetail detail, const CueReader& reader) {
    ChartLayout layout{std::vector<StateShape>(chart.states().size())};
    CaptionWriter writer(chart, detail, reader);
    const QFontMetricsF nameMetrics(stateNameFont());
    const auto addArrow = [&](ChartCueId cue, ChartStateId source, std::span<const ChartStateId> targets) {
        std::optional<ArrowShape> arrow = arrowBetween(chart, source, targets);
        if (!arrow)
            return false;
        arrow->cue = cue;
        arrow->caption = writer.ofArrow(cue, cue && arrow->frame == arrow->source);
        arrow->label = Rect::at({}, evened(arrow->caption.width + 24, arrow->caption.height() + 2 * diagramPitch));
        layout.arrows.push_back(std::move(*arrow));
        return true;
    };
    for (std::size_t i = 0; i < layout.states.size(); ++i) {
        const auto id = ChartStateId::at(i);
        const ChartState& state = chart[id];
        std::vector<ChartCueId> inside;
        for (const ChartCueId cue : state.cues)
            if (!addArrow(cue, id, chart[cue].targets))
                inside.push_back(cue);
        StateShape& shape = layout[id];
        shape.shown = chart.shownAs(id) == id;
        if (!shape.shown)
            continue;
        shape.isFrame = id == rootState || (!state.children.empty() && !state.collapsed);
        shape.title = nameMetrics.elidedText(id == rootState ? title : toQt(state.name).replace(u'\n', u' '),
                                             Qt::ElideRight, widestTitle);
        const int glyphs = (state.kind != StateKind::Plain) + (id != rootState && !state.children.empty());
        shape.titleWidth =
            static_cast<int>(std::ceil(nameMetrics.horizontalAdvance(shape.title))) + glyphs * StateShape::glyphWidth;
        shape.caption = writer.ofState(id, inside);
        if (state.isHistory())
            addArrow({}, id, state.initial);
        else
            for (const ChartStateId initial : state.initial)
                layout[initial].isInitial = true;
    }
    Placer(chart, layout).run();
    return layout;
}

ChartLayout layOut(const StateChart& chart, const QString& title, DiagramDetail detail, const CueReader& reader) {
    ChartLayout layout = placeBoxes(chart, title, detail, reader);
    Routing::of(chart, layout).finish();
    return layout;
}

ChartLayout dragged(ChartLayout layout, const StateChart& chart, std::span<const ChartItem> items, Point by) {
    const auto moves = [&](ChartStateId state) {
        return std::ranges::any_of(items, [&](ChartItem item) { return !item.cue && chart.holds(item.state, state); });
    };
    for (std::size_t i = 0; i < layout.states.size(); ++i)
        if (moves(ChartStateId::at(i)))
            layout.states[i].box = layout.states[i].box.moved(by);
    for (const ChartItem item : items)
        layout[rootState].box = layout[rootState].box.united(grown(layout[item.state].box, item.cue ? 0 : endPadding));
    std::set<const ArrowShape*> disturbed;
    for (ArrowShape& arrow : layout.arrows) {
        const int movingEnds = moves(arrow.source) + std::ranges::any_of(arrow.targets, moves);
        const bool held = arrow.cue && std::ranges::find(items, arrow.cue, &ChartItem::cue) != items.end();
        if (held || movingEnds == 2)
            arrow.label = arrow.label.moved(by);
        else if (movingEnds == 1 && !(arrow.cue && chart[arrow.cue].at))
            arrow.label =
                arrow.label.moved(snappedToPitch(arrow.source == arrow.frame ? by : Point{by.x / 2, by.y / 2}));
        if (held || movingEnds > 0)
            disturbed.insert(&arrow);
    }
    Routing::of(chart, layout, [&](const ArrowShape& arrow) {
        return layout.arrows.size() < 40 || disturbed.contains(&arrow);
    }).finish();
    return layout;
}

} // namespace footlight
