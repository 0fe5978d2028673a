#pragma once

#include "editor/cues/layout/routing.h"
#include "editor/ui/background.h"

#include <map>

namespace footlight {

/// Finds the lines of a diagram's arrows. Those of a large one are found on a worker. Until then, each keeps the line
/// that it had between the same two boxes, or else is straight.
class ArrowRouter : public QObject {
    Q_OBJECT

public:
    static ArrowRouter& of(QObject& diagram);

    /// The layout must stay where it is until `routed` is called, or `cancel`. That is not called if all is done at
    /// once.
    void start(const StateChart& chart, ChartLayout& layout, std::function<void()> routed);
    void cancel() { job_.cancel(); }
    bool isBusy() const { return job_.running(); }

private:
    using QObject::QObject;
    using Ends = std::array<int, 8>;

    static Ends endsOf(const Routing& routing, Leg leg);

    std::map<Ends, Polyline> lastLines_;
    BackgroundJob job_;
};

} // namespace footlight
