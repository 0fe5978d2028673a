#pragma once

#include "editor/cues/diagram/hit.h"
#include "editor/cues/diagram/painter.h"

namespace footlight {

class DiagramView;

/// One drag in a diagram. It changes nothing until it is finished, so Escape has only to forget it.
class DiagramGesture {
public:
    virtual ~DiagramGesture() = default;

    virtual void moveTo(Point point) = 0;
    virtual void finish() = 0;
    /// Over the diagram.
    virtual void paint(QPainter&) const {}

    /// What to show in place of the diagram's own layout, if anything.
    std::optional<ChartLayout> preview;
    ChartStateId dropTarget;
};

/// The drag that starts on what was hit.
std::unique_ptr<DiagramGesture> startGesture(DiagramView& view, const DiagramHit& hit, Point start,
                                             bool addsToSelection);

} // namespace footlight
