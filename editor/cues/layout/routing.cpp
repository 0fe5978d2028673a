#include "editor/cues/layout/routing.h"

#include "editor/cues/layout/grid.h"

namespace footlight {

Routing Routing::of(const StateChart& chart, ChartLayout& layout,
                    const std::function<bool(const ArrowShape&)>& isWanted) {
    Routing routing;
    auto& [obstacles, legs, lines] = routing;
    std::vector<int> obstacleOf(layout.states.size(), -1);
    for (std::size_t i = 0; i < layout.states.size(); ++i) {
        const StateShape& shape = layout.states[i];
        if (!shape.shown)
            continue;
        const int parent = i == 0 ? -1 : obstacleOf[chart.states()[i].parent.index()];
        obstacleOf[i] = static_cast<int>(obstacles.size());
        obstacles.push_back({shape.box, parent, shape.isFrame});
        const int textWidth = snappedToPitch(std::max(shape.titleWidth, shape.caption.width) + StateShape::padding + 4);
        if (shape.isFrame)
            obstacles.push_back({Rect::at(shape.box.corner(), {textWidth, shape.header().height}), obstacleOf[i]});
        if (shape.isInitial)
            obstacles.push_back({shape.initialMark(), parent});
    }
    for (ArrowShape& arrow : layout.arrows) {
        const int label = static_cast<int>(obstacles.size());
        obstacles.push_back({.rect = arrow.label, .parent = obstacleOf[arrow.frame.index()], .isLabel = true});
        if (isWanted && !isWanted(arrow))
            continue;
        if (arrow.source != arrow.frame) {
            legs.push_back({obstacleOf[arrow.source.index()], label});
            lines.push_back(&arrow.tail);
        }
        arrow.heads.resize(arrow.targets.size());
        for (std::size_t i = 0; i < arrow.targets.size(); ++i) {
            legs.push_back({label, obstacleOf[arrow.targets[i].index()]});
            lines.push_back(&arrow.heads[i]);
        }
    }
    return routing;
}

void Routing::take(std::vector<Polyline> found) const {
    for (std::size_t i = 0; i < lines.size(); ++i)
        *lines[i] = std::move(found[i]);
}

} // namespace footlight
