#include "engine/cues/tiles/terrain_solver.h"
#include "tests/engine/sim/rooms.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr Rect field{-3, -2, 14, 12};

/// A sprite whose frames show these patterns, in order.
SpriteInfo spriteOf(Joins joins, const std::vector<TerrainPattern>& patterns, const std::string& options = "",
                    const std::map<int, double>& weights = {}) {
    std::string tiles;
    for (int frame = 0; const TerrainPattern& pattern : patterns) {
        tiles += filled(R"(%1"%2": {"weight": %3, "terrains": {"a": "%4", "b": "%5"}})", frame == 0 ? "" : ", ", frame,
                        weights.contains(frame) ? weights.at(frame) : 1, pattern.text(1), pattern.text(2));
        ++frame;
    }
    const std::string terrain =
        filled(R"({"joins": "%1"%2})", std::string(joinsWords[static_cast<int>(joins)]), options);
    return startGame(
               {{"scenes/main.json", "{}"},
                {"sprites/set.png", blockOf({2 * static_cast<int>(patterns.size()), 2})},
                {"sprites/set.json",
                 filled(R"({"frame_size": [2, 2], "terrains": {"a": %1, "b": %1}, "tiles": {%2}})", terrain, tiles)}})
        .game()
        ->sprites[0];
}

/// Those of a terrain that lies on another, or on none.
std::vector<TerrainPattern> setOf(Joins joins, TerrainNumber terrain, TerrainNumber beneath) {
    std::vector<TerrainPattern> patterns = patternsOf(joins, terrain);
    for (TerrainPattern& pattern : patterns) {
        for (int i = 0; i < 9; ++i) {
            if (pattern.ninths[i] == noTerrain && TerrainPattern::counts(TerrainPattern::ninthAt(i), joins))
                pattern.ninths[i] = beneath;
        }
    }
    return patterns;
}

struct Layer {
    SpriteInfo sprite;
    Joins joins;
    Rect bounds = field;
    std::vector<int> numbers = std::vector(bounds.size().area(), TileCell::empty);

    std::vector<TerrainPattern> paint(Rect spots, TerrainNumber terrain) {
        std::vector<Point> all;
        for (int i = 0; i < spots.size().area(); ++i)
            all.push_back(spots.corner() + Point{i % spots.width, i / spots.width});
        return TerrainSolver(sprite, joins).paint({bounds, numbers}, all, terrain);
    }

    TerrainPattern at(Point cell) const {
        const TileCell tile = TileCell::of(numbers[offsetIn(bounds, cell)]);
        return TileSet::of(sprite)[tile.frame].pattern(joins).value_or(TerrainPattern()).applied(tile.orientation);
    }

    /// Whether every tile shows on its border what its neighbour does.
    bool joinsUp() const {
        for (int i = 0; i < (bounds.width - 1) * (bounds.height - 1); ++i) {
            const Point cell = bounds.corner() + Point{i % (bounds.width - 1), i / (bounds.width - 1)};
            for (int along = 0; along < 3; ++along) {
                if (at(cell)[{2, along}] != at(cell + Point{1, 0})[{0, along}] ||
                    at(cell)[{along, 2}] != at(cell + Point{0, 1})[{along, 0}])
                    return false;
            }
        }
        return true;
    }
};

} // namespace

class TerrainsTest : public QObject {
    Q_OBJECT

private slots:
    void theWholeSetsHaveTheirKnownSizes() {
        QCOMPARE(patternsOf(Joins::Corners, 1).size(), 15U);
        QCOMPARE(patternsOf(Joins::Edges, 1).size(), 16U);
        QCOMPARE(patternsOf(Joins::Both, 1).size(), 47U);
    }

    void orientationsComposeAndUndo() {
        for (int i = 0; i < 64; ++i) {
            const Orientation first = Orientation::numbered(i / 8);
            const Orientation second = Orientation::numbered(i % 8);
            const Point moved = first.applied(Point{1, 0}, {5, 4});
            QVERIFY(second.applied(moved, first.applied(Size{5, 4})) ==
                    first.then(second).applied(Point{1, 0}, {5, 4}));
            QVERIFY(first.then(first.inverse()) == Orientation());
        }
        QVERIFY(Orientation::clockwise().applied(Point{0, 0}, {3, 3}) == Point(2, 0));
    }

    /// Alone, on another terrain that fills the layer, and beside another that knows nothing of it.
    void whateverIsPaintedAndErasedJoinsUp() {
        for (int seed = 0; seed < roundsOr(27); ++seed) {
            Dice dice{Random(seed)};
            const auto joins = static_cast<Joins>(seed % 3);
            const bool liesOnFirst = seed / 3 % 3 == 1;
            const bool hasTwo = seed / 3 % 3 == 2 && joins != Joins::Corners;
            std::vector<TerrainPattern> patterns = setOf(joins, 2, liesOnFirst ? 1 : noTerrain);
            std::ranges::copy(setOf(joins, 1, liesOnFirst ? 1 : noTerrain), std::back_inserter(patterns));
            Layer layer{spriteOf(joins, patterns), joins};
            if (liesOnFirst)
                layer.paint({-9, -9, 40, 40}, 1);
            const TerrainSolver solver(layer.sprite, joins);
            std::map<std::pair<int, int>, TerrainNumber> wanted;
            for (int stroke = 0; stroke < 25; ++stroke) {
                Rect spots{dice.between(-2, 7), dice.between(-1, 6), dice.between(1, 3), dice.between(1, 3)};
                auto terrain = static_cast<TerrainNumber>(dice.oneIn(3) ? (liesOnFirst ? 1 : 0)
                                                          : hasTwo      ? dice.between(1, 2)
                                                                        : 2);
                const bool uncovers = liesOnFirst && dice.oneIn(2) && wanted[{spots.x, spots.y}] == 2;
                if (uncovers) {
                    spots = Rect::at(spots.corner(), {1, 1});
                    terrain = 1;
                }
                const std::string where = filled("seed %1, stroke %2", seed, stroke);
                QVERIFY2(layer.paint(spots, uncovers ? noTerrain : terrain).empty() && layer.joinsUp(), where.c_str());
                for (int i = 0; i < spots.size().area(); ++i)
                    wanted[{spots.x + i % spots.width, spots.y + i / spots.width}] = terrain;
                for (const auto& [spot, there] : wanted)
                    QVERIFY2(solver.terrainAt(field, layer.numbers, {spot.first, spot.second}) ==
                                 (there == noTerrain && liesOnFirst ? 1 : there),
                             where.c_str());
            }
        }
    }

    void aMissingTileIsNamedAndTheNearestStandsIn() {
        std::vector<TerrainPattern> patterns = patternsOf(Joins::Both, 1);
        const TerrainPattern notch = *TerrainPattern::parse(".##/###/###", 1);
        std::erase(patterns, notch);
        Layer layer{spriteOf(Joins::Both, patterns), Joins::Both};
        QVERIFY(TerrainSolver(layer.sprite, Joins::Both).lacking(1) == std::vector{notch});
        QVERIFY(layer.paint({0, 0, 3, 3}, 1).empty());
        QVERIFY(layer.paint({0, 0, 1, 1}, noTerrain) == std::vector{notch});
        QCOMPARE(layer.at({1, 1}).text(1), "###/###/###");
    }

    void fourTilesDoForATerrainThatTurns() {
        std::vector<TerrainPattern> patterns;
        for (const char* text : {"#../.../...", "#.#/.../...", "#.#/.../#..", "#.#/.../#.#"})
            patterns.push_back(*TerrainPattern::parse(text, 1));
        Layer layer{spriteOf(Joins::Corners, patterns, R"(, "turns": true)"), Joins::Corners};
        QVERIFY(layer.paint({0, 0, 4, 2}, 1).empty() && layer.paint({1, 0, 2, 5}, 1).empty() && layer.joinsUp());
        Layer stiff{spriteOf(Joins::Corners, patterns), Joins::Corners};
        QVERIFY(!stiff.paint({0, 0, 4, 2}, 1).empty());
    }

    void variantsComeByTheirWeightsAndRepeat() {
        const std::vector patterns(3, patternsOf(Joins::Both, 1).back());
        Layer layer{spriteOf(Joins::Both, patterns, "", {{0, 0}, {1, 3}}), Joins::Both, {0, 0, 60, 60}};
        Layer byHalves = layer;
        layer.paint(layer.bounds, 1);
        QCOMPARE(std::ranges::count(layer.numbers, 0), 0);
        QVERIFY(std::abs(std::ranges::count(layer.numbers, 1) - 2700) < 100);
        byHalves.paint({0, 30, 60, 30}, 1);
        byHalves.paint({0, 0, 60, 40}, 1);
        QVERIFY(byHalves.numbers == layer.numbers);
    }
};

FOOTLIGHT_TEST(TerrainsTest)
#include "terrains_test.moc"
