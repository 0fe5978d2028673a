#include "engine/base/maths.h"
#include "engine/sim/space/broad_phase.h"
#include "engine/sim/space/path_finder.h"
#include "tests/support/test.h"

using namespace footlight;

namespace {

Box randomBox(Random& random, int area, int longest) {
    const auto upTo = [&](int count) { return static_cast<int>(random.below(count)); };
    return Box::of({upTo(area) - area / 2, upTo(area) - area / 2, 1 + upTo(longest), 1 + upTo(longest)});
}

bool isFree(Vec2 from, Vec2 to, std::span<const Box> boxes) {
    return std::ranges::none_of(boxes, [&](const Box& box) { return passesThrough(from, to, box); });
}

/// Floods the whole pixels, on which every edge lies.
double nearestByFlooding(Vec2 from, Vec2 to, std::span<const Box> boxes) {
    std::set<std::pair<double, double>> seen{{from.x, from.y}};
    double nearest = (from - to).length();
    for (std::vector pending{from}; !pending.empty();) {
        const Vec2 at = pending.back();
        pending.pop_back();
        nearest = std::min(nearest, (at - to).length());
        for (const Vec2 step : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
            const Vec2 next = at + step;
            if (std::max(std::fabs(next.x), std::fabs(next.y)) <= 24 && isFree(at, next, boxes) &&
                seen.emplace(next.x, next.y).second)
                pending.push_back(next);
        }
    }
    return nearest;
}

/// Tries every straight line between two corners.
double shortestByAllPairs(Vec2 from, Vec2 to, std::span<const Box> boxes) {
    std::vector<Vec2> points{to, from};
    for (const Box& box : boxes)
        points.insert(points.end(),
                      {{box.left, box.top}, {box.right, box.top}, {box.left, box.bottom}, {box.right, box.bottom}});
    std::vector cost(points.size(), std::numeric_limits<double>::infinity());
    cost[0] = 0;
    for (std::set<std::pair<double, std::size_t>> open{{0, 0}}; !open.empty();) {
        const auto [known, at] = open.extract(open.begin()).value();
        for (std::size_t next = 0; next < points.size(); ++next) {
            const double total = known + (points[next] - points[at]).length();
            if (total < cost[next] && isFree(points[at], points[next], boxes))
                open.emplace(cost[next] = total, next);
        }
    }
    return cost[1];
}

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void theBroadPhaseFindsWhatAllPairsWould() {
        Random random(3);
        BroadPhase grid;
        for (const int count : {0, 5, 40, 600}) {
            std::vector<Box> boxes;
            grid.clear();
            for (int i = 0; i < count; ++i)
                grid.add(boxes.emplace_back(randomBox(random, 400, i % 50 == 0 ? 300 : 12)));
            grid.build();
            for (int i = 0; i < 200; ++i) {
                const Box area = randomBox(random, 400, i % 10 == 0 ? 500 : 20);
                std::vector<std::uint32_t> found;
                grid.query(area, [&](std::uint32_t index) { found.push_back(index); });
                std::ranges::sort(found);
                std::vector<std::uint32_t> wanted;
                for (std::uint32_t index = 0; index < boxes.size(); ++index) {
                    if (boxes[index].grown(0.5).overlaps(area))
                        wanted.push_back(index);
                }
                QVERIFY(found == wanted);
            }
        }
    }

    void aPathIsTheShortestWayToTheNearestPoint() {
        Random random(5);
        for (int round = 0; round < 150; ++round) {
            std::vector<Box> boxes(round % 30);
            std::ranges::generate(boxes, [&] { return randomBox(random, 24, 9); });
            const Vec2 from{round % 2 == 0 ? -14.0 : 22.0, static_cast<double>(random.below(20)) - 10};
            const Vec2 to{static_cast<double>(random.below(20)) - 8, static_cast<double>(random.below(20)) - 8};
            std::vector<Box> inner(boxes.size());
            std::ranges::transform(boxes, inner.begin(), [](const Box& box) { return box.grown(-1e-6); });
            Vec2 at = from;
            double length = 0;
            for (auto route = findPath(at, to, boxes, [](std::size_t) {}); !route.empty(); route.pop_back()) {
                QVERIFY(isFree(at, route.back(), inner));
                length += (route.back() - std::exchange(at, route.back())).length();
            }
            QCOMPARE((at - to).length(), nearestByFlooding(from, to, boxes));
            QCOMPARE(length, shortestByAllPairs(from, at, boxes));
        }
    }

    void aWalkerInAWallLeavesByTheNearestEdge() {
        const std::array wall{Box{0, 0, 10, 10}};
        QVERIFY(findPath({2, 5}, {-9, 0}, wall, [](std::size_t) {}) == (std::vector<Vec2>{{-9, 0}, {0, 5}}));
    }
};

FOOTLIGHT_TEST(GeometryTest)
#include "geometry_test.moc"
