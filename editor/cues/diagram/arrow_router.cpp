#include "editor/cues/diagram/arrow_router.h"

#include "editor/cues/layout/straight_line.h"

namespace footlight {

ArrowRouter& ArrowRouter::of(QObject& diagram) {
    auto* known = diagram.findChild<ArrowRouter*>({}, Qt::FindDirectChildrenOnly);
    return known ? *known : *new ArrowRouter(&diagram);
}

ArrowRouter::Ends ArrowRouter::endsOf(const Routing& routing, Leg leg) {
    const Rect from = routing.obstacles[leg.from].rect;
    const Rect to = routing.obstacles[leg.to].rect;
    return {from.x, from.y, from.width, from.height, to.x, to.y, to.width, to.height};
}

void ArrowRouter::start(const StateChart& chart, ChartLayout& layout, std::function<void()> routed) {
    constexpr std::size_t mostQuickLegs = 200;
    cancel();
    const Routing routing = Routing::of(chart, layout);
    if (routing.legs.size() <= mostQuickLegs) {
        routing.finish();
        return;
    }
    std::vector<Polyline> forNow;
    forNow.reserve(routing.legs.size());
    for (const Leg leg : routing.legs) {
        const auto last = lastLines_.find(endsOf(routing, leg));
        forNow.push_back(last != lastLines_.end()
                             ? last->second
                             : straightBetween(routing.obstacles[leg.from].rect, routing.obstacles[leg.to].rect));
    }
    routing.take(std::move(forNow));
    job_.start([routing](Progress&) { return route(routing.obstacles, routing.legs); },
               [this, routing, routed = std::move(routed)](std::vector<Polyline> found) {
                   lastLines_.clear();
                   for (std::size_t i = 0; i < found.size(); ++i)
                       lastLines_[endsOf(routing, routing.legs[i])] = found[i];
                   routing.take(std::move(found));
                   routed();
               });
}

} // namespace footlight
