#include "editor/cues/layout/grid.h"

#include <set>

namespace footlight {

Rect nearestFreePlace(Rect wanted, std::span<const Rect> taken, int gap) {
    // A place that is blocked gives way to the four that just clear what blocks it. The nearest is tried first.
    using Candidate = std::tuple<double, int, int>;
    std::set<Candidate> waiting{{0, wanted.x, wanted.y}};
    std::set<Candidate> seen;
    for (;;) {
        const auto [distance, x, y] = waiting.extract(waiting.begin()).value();
        const Rect place = Rect::at({x, y}, wanted.size());
        const auto blocker = std::ranges::find_if(taken, [&](Rect other) { return overlap(grown(place, gap), other); });
        if (blocker == taken.end())
            return place;
        const Rect around = grown(*blocker, gap);
        for (const Point next : {Point{around.right(), y}, Point{x, around.bottom()}, Point{around.x - place.width, y},
                                 Point{x, around.y - place.height}}) {
            const Candidate candidate{std::hypot(next.x - wanted.x, next.y - wanted.y), next.x, next.y};
            if (seen.insert(candidate).second)
                waiting.insert(candidate);
        }
    }
}

} // namespace footlight
