#pragma once

#include "editor/cues/layout/layout.h"

#include <set>

class QPainter;

namespace footlight {

/// What sets some states and cues apart from the rest.
struct DiagramMarks {
    std::set<ChartItem> selected{};
    std::set<ChartItem> live{}; ///< Active states, and cues just taken.
    std::set<ChartItem> breakpoints{};
    std::set<ChartItem> neverRan{}; ///< In a rehearsal. That goes for all within such a state too.
    std::map<ChartItem, Severity> problems{};
    ChartItem hovered{};
    ChartStateId dropTarget{};
};

/// Draws in the diagram's own coordinates. Only what meets `exposed` is drawn.
void paintDiagram(QPainter& painter, const StateChart& chart, const ChartLayout& layout, const DiagramMarks& marks,
                  const NamePictures& pictures, Rect exposed);

/// A line with rounded bends, and a head at its last point.
void paintArrow(QPainter& painter, std::span<const QPointF> points, const QPen& pen, bool withHead);

/// Where a click collapses or expands a state that has children.
Rect foldButtonOf(const StateShape& shape);

} // namespace footlight
