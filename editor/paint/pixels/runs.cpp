#include "editor/paint/pixels/runs.h"

namespace footlight::paint {
namespace {

int signOf(int value) {
    return value < 0 ? -1 : 1;
}

/// A shape that is the same left and right. `inset(row)` is how far in that row starts.
template <typename Inset>
Runs symmetricRuns(Rect box, bool filled, Inset inset) {
    Runs runs;
    for (int row = 0; row < box.height; ++row) {
        const int y = box.y + row;
        const int outer = inset(row);
        const bool isCap = row == 0 || row == box.height - 1;
        const int inner = filled || isCap ? box.width : std::max({outer + 1, inset(row - 1), inset(row + 1)});
        if (2 * inner >= box.width) {
            runs.push_back({y, box.x + outer, box.right() - outer});
        } else {
            runs.push_back({y, box.x + outer, box.x + inner});
            runs.push_back({y, box.right() - inner, box.right() - outer});
        }
    }
    return runs;
}

} // namespace

Rect spanning(Point a, Point b) {
    return Rect::at(a, {1, 1}).united(Rect::at(b, {1, 1}));
}

Rect boundsOf(const Runs& runs) {
    Rect bounds;
    for (const Run& run : runs)
        bounds = bounds.united(run.rect());
    return bounds;
}

Point wrapped(Point p, Size tile) {
    return {(p.x % tile.width + tile.width) % tile.width, (p.y % tile.height + tile.height) % tile.height};
}

Runs wrapped(const Runs& runs, Size tile) {
    Runs within;
    for (const Run& run : runs) {
        const Point start = wrapped({run.left, run.y}, tile);
        const int end = start.x + std::min(run.right - run.left, tile.width);
        within.push_back({start.y, start.x, std::min(end, tile.width)});
        if (end > tile.width)
            within.push_back({start.y, 0, end - tile.width});
    }
    return within;
}

std::vector<Point> linePoints(Point from, Point to) {
    // Sharing the long side's pixels out evenly gives the regular steps that pixel art wants.
    const Size size = spanning(from, to).size();
    const long long count = std::max(size.width, size.height);
    std::vector<Point> points;
    points.reserve(count);
    for (long long i = 0; i < count; ++i) {
        const auto along = [&](int side) { return static_cast<int>((2 * i + 1) * side / (2 * count)); };
        points.push_back(
            {from.x + signOf(to.x - from.x) * along(size.width), from.y + signOf(to.y - from.y) * along(size.height)});
    }
    return points;
}

Runs runsOf(std::span<const Point> points) {
    Runs runs;
    for (const Point p : points) {
        Run* last = runs.empty() ? nullptr : &runs.back();
        if (last && last->y == p.y && p.x >= last->left - 1 && p.x <= last->right)
            *last = {p.y, std::min(last->left, p.x), std::max(last->right, p.x + 1)};
        else
            runs.push_back({p.y, p.x, p.x + 1});
    }
    return runs;
}

bool makesCorner(Point before, Point corner, Point after) {
    return std::abs(after.x - before.x) == 1 && std::abs(after.y - before.y) == 1 &&
           (corner == Point{before.x, after.y} || corner == Point{after.x, before.y});
}

std::vector<Point> curvePoints(const std::array<Point, 4>& controls) {
    int steps = 1;
    for (std::size_t i = 1; i < controls.size(); ++i)
        steps += std::abs(controls[i].x - controls[i - 1].x) + std::abs(controls[i].y - controls[i - 1].y);
    std::vector<Point> points{controls[0]};
    for (int step = 1; step <= steps; ++step) {
        const double t = 1.0 * step / steps;
        const std::array weights{(1 - t) * (1 - t) * (1 - t), 3 * t * (1 - t) * (1 - t), 3 * t * t * (1 - t),
                                 t * t * t};
        Vec2 at{0.5, 0.5};
        for (std::size_t i = 0; i < controls.size(); ++i)
            at = at + Vec2{1.0 * controls[i].x, 1.0 * controls[i].y} * weights[i];
        const std::vector<Point> line = linePoints(points.back(), toPixel(at));
        for (const Point p : std::span(line).subspan(1)) {
            if (points.size() > 1 && makesCorner(points[points.size() - 2], points.back(), p))
                points.pop_back();
            points.push_back(p);
        }
    }
    return points;
}

Runs moved(Runs runs, Point by) {
    for (Run& run : runs)
        run = {run.y + by.y, run.left + by.x, run.right + by.x};
    return runs;
}

Runs rectangleRuns(Rect box, bool filled) {
    return symmetricRuns(box, filled, [](int) { return 0; });
}

Runs ellipseRuns(Rect box, bool filled) {
    // Radii a little short of the box round the corners of even the smallest circles.
    const Vec2 radius{box.width / 2.0 - 0.25, box.height / 2.0 - 0.25};
    return symmetricRuns(box, filled, [&](int row) {
        const double fromCentre = std::fabs(row + 0.5 - box.height / 2.0);
        if (fromCentre < 1)
            return 0;
        const double halfWidth = radius.x * std::sqrt(1 - std::pow(fromCentre / radius.y, 2));
        return std::clamp(static_cast<int>(std::ceil(box.width / 2.0 - halfWidth - 0.5)), 0, (box.width - 1) / 2);
    });
}

Runs polygonRuns(std::span<const Point> corners) {
    Runs runs;
    std::vector<std::pair<int, int>> crossings;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const auto edge = linePoints(corners[i], corners[(i + 1) % corners.size()]);
        std::ranges::copy(runsOf(edge), std::back_inserter(runs));
        for (std::size_t n = 1; n < edge.size(); ++n)
            if (edge[n].y != edge[n - 1].y) {
                const Point upper = edge[n].y < edge[n - 1].y ? edge[n] : edge[n - 1];
                crossings.emplace_back(upper.y, upper.x);
            }
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2)
        runs.push_back({crossings[i].first, crossings[i].second, crossings[i + 1].second + 1});
    return runs;
}

Runs brushRuns(int size, bool round) {
    const Rect box{-size / 2, -size / 2, size, size};
    return round ? ellipseRuns(box, true) : rectangleRuns(box, true);
}

Runs brushed(const Runs& shape, const Runs& brush) {
    Runs runs;
    runs.reserve(shape.size() * brush.size());
    for (const Run& run : shape)
        for (const Run& row : brush)
            runs.push_back({run.y + row.y, run.left + row.left, run.right + row.right - 1});
    return runs;
}

Point snappedLineEnd(Point from, Point to) {
    const Size size = spanning(from, to).size();
    int longer = std::max(size.width, size.height);
    const double slope = (std::min(size.width, size.height) - 1.0) / std::max(1, longer - 1);
    int shorter = slope < 0.25 ? 1 : longer;
    if (slope >= 0.25 && slope < 0.75) {
        shorter = (longer + 1) / 2;
        longer = 2 * shorter;
    }
    const Size snapped = size.width >= size.height ? Size{longer, shorter} : Size{shorter, longer};
    return from + Point{signOf(to.x - from.x) * (snapped.width - 1), signOf(to.y - from.y) * (snapped.height - 1)};
}

Point squareCorner(Point from, Point to) {
    const int side = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    return from + Point{signOf(to.x - from.x) * side, signOf(to.y - from.y) * side};
}

} // namespace footlight::paint
