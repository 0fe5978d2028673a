#include "editor/document/document.h"
#include "editor/document/frame_uses.h"
#include "editor/document/rename.h"
#include "editor/document/tiles/made_tiles.h"
#include "editor/document/tiles/tile_edits.h"
#include "engine/cues/tiles/tile_set.h"
#include "tests/support/games.h"
#include "tests/support/terrain_sheets.h"

#include <numeric>

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr Size tile{terrainTileSide, terrainTileSide};
constexpr const char* picture = "sprites/land.pcx";
constexpr const char* settings = "sprites/land.json";

Sheet sheetOf(const Image& image) {
    return {image.size, tile, {}, 0};
}

Rect allOf(const Image& image) {
    return {0, 0, image.size.width / tile.width, image.size.height / tile.height};
}

std::vector<TerrainPattern> patternsByFrame(const TerrainLayout& layout, int count) {
    std::vector<TerrainPattern> patterns(count);
    for (const auto& [frame, pattern] : layout.tiles)
        patterns[frame] = pattern;
    return patterns;
}

Image fiveTiles() {
    const std::array five = fivePatterns(1);
    return terrainSheet({five.begin(), five.end()}, Joins::Both, 5);
}

struct Rig {
    Document document{
        filesOf({{"game.json", R"({"format": 1, "start": "hall"})"},
                 {"scenes/hall.json", R"j({"players": [{"name": "map", "sprite": "land", "tiles": [[100000004, 1]],
                                  "machine": {"enter": ["build('grass', 0, 0)"], "cues": [{"on": "hit soft", "do": ["log(1)"]}]}}]})j"},
                 {picture, std::string(asText(valueOf(encodeImage(fiveTiles(), ImageFormat::Pcx))))},
                 {settings, R"({"frame_size": [16, 16], "tiles": {"4": {"tags": ["soft"]}}})"}})};

    Rig() {
        Edit edit(document, "Add");
        addTerrainOfFive(edit, item(), "grass", {0, 1, 2, 3, 4});
        valueOf(edit.commit());
    }

    const Item& item() const { return *document.project().find(FileKind::Sprite, "land"); }
    Image image() const { return *valueOf(document.image(picture)); }
    TileSet set() const { return TileSet::of(readSpriteInfo(item())); }

    void paint(Point pixel, std::uint8_t index) {
        Edit edit(document, "Paint");
        Image& painted = *edit.paint(picture);
        painted.pixels[painted.offsetOf(pixel)] = index;
        edit.touch(picture, Rect::at(pixel, {1, 1}));
        edit.preview();
        valueOf(edit.commit());
    }
};

} // namespace

class TerrainSheetsTest : public QObject {
    Q_OBJECT

private slots:
    void eachKnownLayoutIsWholeAndIsToldFromTheOthersOfItsSize() {
        int seen = 0;
        for (const Size cells : {Size{4, 4}, {12, 4}, {7, 7}, {8, 6}}) {
            const auto count = static_cast<int>(cells.area());
            const Image blank = terrainSheet(std::vector<TerrainPattern>(count), Joins::Both, cells.width, true);
            QVERIFY(!proposeLayout(blank, sheetOf(blank)));
            for (const TerrainLayout& known : layoutsFor(blank, sheetOf(blank), allOf(blank))) {
                const std::vector<TerrainPattern> patterns = patternsByFrame(known, count);
                for (const TerrainPattern& needed : patternsOf(known.joins, 1))
                    QVERIFY2(std::ranges::count(patterns, needed) == 1, known.name.english);
                for (const bool opaque : {false, true}) {
                    const Image image = terrainSheet(patterns, known.joins, cells.width, opaque);
                    QCOMPARE(proposeLayout(image, sheetOf(image)).value_or(TerrainLayout()).name.english,
                             known.name.english);
                    QVERIFY(terrainFrameSize(image, 0) == tile);
                }
                ++seen;
            }
        }
        QCOMPARE(seen, 11);
    }

    void aWholeSetInAnyOrderIsReadFromItsPixels() {
        for (int seed = 0; seed < 12; ++seed) {
            const auto joins = static_cast<Joins>(seed % 3);
            std::vector<TerrainPattern> patterns = patternsOf(joins, 1);
            Random random(seed);
            for (std::size_t i = 1; i < patterns.size(); ++i)
                std::swap(patterns[i], patterns[random.below(i + 1)]);
            const Image image = terrainSheet(patterns, joins, 4 + seed % 4, seed % 2 == 0 && joins != Joins::Corners);
            const std::optional<TerrainLayout> layout = proposeLayout(image, sheetOf(image));
            QVERIFY2(layout && layout->joins == joins, qPrintable(QString::number(seed)));
            QVERIFY(std::ranges::equal(patterns, patternsByFrame(*layout, 99) | std::views::take(patterns.size())));
        }
    }

    void theSamplesPicturesAreNoTerrains() {
        int seen = 0;
        for (const char* name : {"pirates", "breakout", "platformer"}) {
            const Result<GameFiles> files = openFolder(sourceFolder() / "samples" / name);
            const Project project(files.value_or(GameFiles()));
            for (const Item& item : project.items(FileKind::Sprite)) {
                const SpriteInfo sprite = readSpriteInfo(item);
                QVERIFY2(!TileSet::of(sprite).terrains.empty() ||
                             !terrainFrameSize(*valueOf(item.content->image()), sprite.sheet.transparent),
                         item.path.c_str());
                ++seen;
            }
        }
        QVERIFY(seen > 10);
    }

    void fiveTilesAreFoundInAnyOrder() {
        const Image image = fiveTiles();
        QVERIFY((inOrderOfFive(image, sheetOf(image), {4, 2, 0, 3, 1}) == std::array{0, 1, 2, 3, 4}));
    }

    void fiveTilesMakeWhatAnArtistWouldHavePainted() {
        const Rig rig;
        std::vector<TerrainPattern> patterns;
        for (const Tile& each : rig.set().tiles) {
            patterns.resize(std::max<std::size_t>(patterns.size(), each.frame + 1));
            patterns[each.frame] = *each.pattern(Joins::Both);
            QVERIFY(!each.made || each.tagNames == std::vector<std::string>{"soft"});
        }
        QCOMPARE(std::set(patterns.begin(), patterns.end()).size(), 47U);
        QVERIFY(rig.image().pixels == terrainSheet(patterns, Joins::Both, 5).pixels);
        QVERIFY(rig.document.isPlayable());
    }

    void madeTilesFollowInTheSameStepUntilTheyArePaintedOn() {
        Rig rig;
        const Image before = rig.image();
        // The top left quarter of the tile that is alone is in the 5 that have an outer corner there.
        rig.paint({5, 5}, 4);
        QCOMPARE(std::ranges::count(rig.image().pixels, 4), 5);
        QCOMPARE(rig.document.undoStack().count(), 2);
        rig.document.undo();
        QVERIFY(rig.image() == before);

        const TileSet set = rig.set();
        const int corner = std::ranges::find(set.tiles, TerrainPattern::parse(".../.##/.##", 1), [](const Tile& each) {
                               return each.pattern(Joins::Both);
                           })->frame;
        const Point own = sheetOf(before).frameRect(corner).corner() + Point{9, 9};
        rig.paint(own, 5);
        rig.paint({5, 5}, 4);
        QVERIFY(!rig.set()[corner].made && rig.image().pixels[before.offsetOf(own)] == 5);
        QCOMPARE(std::ranges::count(rig.image().pixels, 4), 4);
    }

    void theFiveMayBeImportedAgain() {
        Rig rig;
        const Size size = rig.image().size;
        Image five = fiveTiles();
        five.pixels[five.offsetOf({5, 5})] = 4;
        Edit edit(rig.document, "Refresh");
        edit.write(picture, share(valueOf(encodeImage(five, ImageFormat::Pcx))));
        valueOf(edit.commit());
        QVERIFY(rig.image().size == size && rig.document.isPlayable());
        QCOMPARE(std::ranges::count(rig.image().pixels, 4), 5);
    }

    void terrainsAndTagsAreRenamedEverywhere() {
        Rig rig;
        for (const auto& [path, name] :
             {std::pair{JsonPath{"terrains", "grass"}, "moss"}, {JsonPath{"tiles", "4", "tags", 0}, "damp"}})
            valueOf(renameEverywhere(rig.document, *referenceAt(rig.document.compilation(), settings, path), name));
        const std::string all =
            std::string(rig.document.text(settings)) + std::string(rig.document.text("scenes/hall.json"));
        QVERIFY(all.find("grass") == std::string::npos && all.find("soft") == std::string::npos);
        QVERIFY(all.find("build('moss'") != std::string::npos && all.find("hit damp") != std::string::npos);
        QVERIFY(rig.document.isPlayable());
    }

    void descriptionsAndFlippedCellsFollowFramesThatMove() {
        Rig rig;
        FrameOrder order(50);
        std::iota(order.begin(), order.end(), 0);
        std::swap(order[1], order[4]);
        Edit edit(rig.document, "Move");
        FrameUses(rig.document.project(), rig.item()).renumber(edit, Renumbering(order, 50));
        valueOf(edit.commit());
        QCOMPARE(rig.set()[1].pattern(Joins::Both)->text(1), "###/###/###");
        QVERIFY(rig.document.text("scenes/hall.json").find("[[100000001, 4]]") != std::string::npos);
    }
};

FOOTLIGHT_TEST(TerrainSheetsTest)
#include "terrain_sheets_test.moc"
