#include "editor/cues/diagram/gestures.h"

#include "editor/cues/chart/edits.h"
#include "editor/cues/diagram/placing.h"
#include "editor/cues/diagram/view.h"
#include "editor/cues/layout/grid.h"
#include "editor/cues/open_machine.h"
#include "editor/ui/conversions.h"
#include "editor/ui/look/theme.h"

#include <QPainter>

namespace footlight {
namespace {

using Part = DiagramHit::Part;

class Drag : public DiagramGesture {
public:
    Drag(DiagramView& view, Point start)
        : view(view), machine(view.machine()), chart(machine.chart()), layout(view.chartLayout()), start(start),
          now(start) {}

protected:
    Point distance() const { return snappedToPitch(now - start); }

    DiagramView& view;
    OpenMachine& machine;
    const StateChart& chart;
    const ChartLayout& layout;
    Point start;
    Point now;
};

class Marquee : public Drag {
public:
    Marquee(DiagramView& view, Point start, bool adds)
        : Drag(view, start), kept_(adds ? machine.selection() : std::vector<ChartItem>()) {}

    void moveTo(Point point) override { now = point; }
    void finish() override {
        std::vector<ChartItem> items = itemsWithin(chart, layout, area());
        items.insert(items.end(), kept_.begin(), kept_.end());
        machine.select(outermost(chart, items));
    }
    void paint(QPainter& painter) const override {
        QColor wash = theme().accent;
        wash.setAlpha(30);
        painter.setPen(QPen(theme().accent, 0));
        painter.setBrush(wash);
        painter.drawRect(toQt(area()));
    }

private:
    Rect area() const { return Rect::at(start, {1, 1}).united(Rect::at(now, {1, 1})); }

    std::vector<ChartItem> kept_;
};

class MoveStates : public Drag {
public:
    MoveStates(DiagramView& view, Point start, ChartStateId held)
        : Drag(view, start), held_(held), states_(outermost(chart, machine.selection())) {
        std::erase_if(states_, [](ChartItem item) { return static_cast<bool>(item.cue); });
    }

    void moveTo(Point point) override {
        const Point before = distance();
        now = point;
        if (!preview || distance() != before)
            preview = dragged(layout, chart, states_, distance());
        const auto isMoving = [&](ChartStateId state) {
            return std::ranges::any_of(states_, [&](ChartItem item) { return chart.holds(item.state, state); });
        };
        const ChartStateId under = stateAt(
            layout, point, [&](ChartStateId state) { return chart[state].canHoldStates() && !isMoving(state); });
        dropTarget = under == chart[held_].parent || isMoving(chart[held_].parent) ? ChartStateId{} : under;
    }
    void finish() override {
        if (distance() != Point{} || dropTarget)
            machine.editAndSelect(
                dropTarget ? DiagramView::tr("Nest state") : DiagramView::tr("Move state"),
                [&](Edit& edit) { return moveStates(edit, chart, layout, states_, distance(), dropTarget); });
    }

private:
    ChartStateId held_;
    std::vector<ChartItem> states_;
};

class MoveLabel : public Drag {
public:
    MoveLabel(DiagramView& view, Point start, ChartItem cue) : Drag(view, start), cue_(cue) {}

    void moveTo(Point point) override {
        now = point;
        preview = dragged(layout, chart, std::array{cue_}, distance());
    }
    void finish() override {
        if (distance() != Point{})
            machine.edit(DiagramView::tr("Move label"),
                         [&](Edit& edit) { moveLabel(edit, chart, layout, *layout.arrowOf(cue_.cue), distance()); });
    }

private:
    ChartItem cue_;
};

/// Draws a new arrow, gives a cue its first target, or takes one end of an arrow elsewhere.
class Connect : public Drag {
public:
    Connect(DiagramView& view, Point start, const DiagramHit& hit) : Drag(view, start), hit_(hit) {
        const auto arrow = std::ranges::find_if(layout.arrows, [&](const ArrowShape& shape) {
            return shape.cue == hit.item.cue && (shape.cue || shape.source == hit.item.state);
        });
        if (hit.part == Part::Edge || arrow == layout.arrows.end())
            return;
        this->start = centreOf(arrow->label);
        preview = layout;
        ArrowShape& loose = preview->arrows[arrow - layout.arrows.begin()];
        if (hit.part == Part::Tail)
            loose.tail.clear();
        else
            loose.heads.erase(loose.heads.begin() +
                              (std::ranges::find(loose.targets, hit.target) - loose.targets.begin()));
    }

    void moveTo(Point point) override {
        now = point;
        under_ = stateAt(layout, point);
        // The open floor of a frame is a place for a new state; only its header stands for the frame itself.
        const bool isOnFloor = layout[under_].isFrame && !layout[under_].header().contains(point);
        if (hit_.part == Part::Tail)
            dropTarget = chart[under_].isHistory() ? ChartStateId{} : under_;
        else if (under_ == rootState || (isOnFloor && hit_.part == Part::Edge && chart.holds(under_, hit_.item.state)))
            dropTarget = {};
        else
            dropTarget = under_;
    }

    void finish() override {
        const ChartItem item = hit_.item;
        const bool isNewCue = hit_.part == Part::Edge && !chart[item.state].isHistory();
        if (isNewCue && !dropTarget) {
            if (std::hypot(now.x - start.x, now.y - start.y) > 40)
                view.addStateAt(under_, now, item.state);
        } else if (isNewCue) {
            machine.addCue(item.state, dropTarget);
        } else if (dropTarget && hit_.part == Part::Tail && dropTarget != chart.shownAs(item.state)) {
            machine.editAndSelect(DiagramView::tr("Move arrow"), [&](Edit& edit) {
                return std::vector<JsonPath>{moveCue(edit, chart, item.cue, dropTarget)};
            });
        } else if (dropTarget && hit_.part != Part::Tail && dropTarget != hit_.target) {
            machine.edit(DiagramView::tr("Move arrow"),
                         [&](Edit& edit) { retarget(edit, chart, item, hit_.target, dropTarget); });
        }
    }

    void paint(QPainter& painter) const override {
        std::array<QPointF, 2> line{toQt(start), toQt(now)};
        if (hit_.part == Part::Tail)
            std::ranges::reverse(line);
        paintArrow(painter, line, QPen(theme().accent, 2), hit_.part != Part::Tail);
        if (hit_.part == Part::Edge && !dropTarget && !chart[hit_.item.state].isHistory()) {
            painter.setPen(QPen(theme().accent, 1, Qt::DashLine));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(QRectF(now.x - 40, now.y - 24, 80, 48), 8, 8);
        }
    }

private:
    DiagramHit hit_;
    ChartStateId under_ = rootState;
};

} // namespace

std::unique_ptr<DiagramGesture> startGesture(DiagramView& view, const DiagramHit& hit, Point start,
                                             bool addsToSelection) {
    if (view.machine().isStale())
        return nullptr;
    switch (hit.part) {
    case Part::Edge:
    case Part::Head:
    case Part::Tail: return std::make_unique<Connect>(view, start, hit);
    case Part::Label: return std::make_unique<MoveLabel>(view, start, hit.item);
    case Part::Line:
        return hit.item.cue && !view.chartLayout().arrowOf(hit.item.cue) ? std::make_unique<Connect>(view, start, hit)
                                                                         : nullptr;
    case Part::FoldButton: return nullptr;
    default:
        if (!hit.item || hit.item.state == rootState || addsToSelection)
            return std::make_unique<Marquee>(view, start, addsToSelection);
        return std::make_unique<MoveStates>(view, start, hit.item.state);
    }
}

} // namespace footlight
