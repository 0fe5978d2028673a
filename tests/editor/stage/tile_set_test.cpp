#include "editor/stage/tiles/terrain_list.h"
#include "editor/stage/tiles/tile_palette.h"
#include "editor/stage/tiles/tile_set_canvas.h"
#include "tests/editor/stage/stage_rig.h"
#include "tests/support/terrain_sheets.h"

#include <QLabel>

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr const char* layerScene =
    R"({"players": [{"name": "map", "sprite": "block", "solid": true, "tiles": [[-1]]}]})";

Texts gameOf(const Image& sheet) {
    Texts game = hallWith(layerScene);
    game["sprites/block.pcx"] = asText(valueOf(encodeImage(sheet, ImageFormat::Pcx)));
    return game;
}

struct Rig : StageRig {
    explicit Rig(const Texts& game) : StageRig(game) {
        studio.navigation().open({FileKind::Sprite, "block"}, ViewId::TileSet);
        settle();
        sheet().setFocus();
    }

    TileSetCanvas& sheet() const { return find<TileSetCanvas>(); }
    void mark(Qt::Key tool, Vec2 from, Vec2 to, Qt::MouseButton button = Qt::LeftButton) const {
        sheet().setFocus();
        press(tool);
        dragIn(sheet(), sheet().toWidget(from), sheet().toWidget(to), {}, button);
    }
    const Item& sprite() const { return *document.project().find(FileKind::Sprite, "block"); }
    QString tiles() const { return QString::fromStdString(toJsonText(sprite().json()["tiles"])); }

    /// Of the layer's cells, row by row: '#' for the first terrain's inside, '+' for its rim.
    QString map() const {
        const TileSet set = TileSet::of(readSpriteInfo(sprite()));
        QStringList rows;
        for (const Json& row : scene()["players"][0]["tiles"].items) {
            QString& line = rows.emplace_back();
            for (const Json& cell : row.items)
                line +=
                    cell.number < 0 ? '.'
                    : set[cell.integerOr(0)].pattern(set.terrain(1).joins) == patternsOf(set.terrain(1).joins, 1).back()
                        ? '#'
                        : '+';
        }
        return rows.join(' ');
    }
};

} // namespace

class TileSetTest : public QObject {
    Q_OBJECT

private slots:
    void solidityBoxesAndSlopesAreSetByPointing() {
        Rig rig(hallWith(layerScene));
        rig.mark(Qt::Key_E, {2, 2}, {20, 2});
        rig.mark(Qt::Key_O, {20, 2}, {20, 2});
        rig.mark(Qt::Key_B, {2.5, 8.5}, {30, 15.5});
        rig.mark(Qt::Key_L, {33, 15}, {65, 1});
        QCOMPARE(rig.tiles(), R"({"0": {"solid": false, "box": [2, 8, 14, 8]}, "1": {"solid": "top"}, )"
                              R"("2": {"slope": [0, 8]}, "3": {"slope": [8, 16]}})");
        QCOMPARE(rig.document.undoStack().count(), 4);
        rig.mark(Qt::Key_L, {40, 8}, {56, 8}, Qt::RightButton);
        rig.mark(Qt::Key_W, {8, 8}, {24, 8}, Qt::RightButton);
        QCOMPARE(rig.tiles(), R"({"0": {"box": [2, 8, 14, 8]}})");
    }

    void selectedTilesGetAWeightAndAnAnimation() {
        Rig rig(hallWith(layerScene));
        rig.mark(Qt::Key_S, {20, 8}, {40, 8});
        rig.fill("weight", "3");
        QTest::mouseClick(&rig.find<QAbstractButton>("animate"), Qt::LeftButton);
        QCOMPARE(rig.tiles(), R"({"1": {"weight": 3, "animation": "tile_1"}, "2": {"weight": 3}})");
        QCOMPARE(toJsonText(rig.sprite().json()["animations"]["tile_1"]["frames"]), "[1, 2]");
        QVERIFY(rig.document.isPlayable());
    }

    void fiveTilesBecomeATerrainThatIsPaintedErasedAndFilled() {
        const std::array five = fivePatterns(1);
        Rig rig(gameOf(terrainSheet({five.rbegin(), five.rend()}, Joins::Both, 5)));
        QTest::mouseClick(&rig.find<QAbstractButton>("accept terrain"), Qt::LeftButton);
        settle();
        VERIFY_CONTAINS(rig.find<QLabel>("terrain state").text(), "It has every tile. 42");
        rig.fill("terrain name", "grass");
        rig.open("hall");
        rig.press(Qt::Key_P);
        QCOMPARE(rig.find<TerrainList>().currentItem()->text(), "grass");
        QVERIFY(rig.find<TilePalette>().zoom() >= 1);
        rig.drag({20, 4}, {90, 70});
        QCOMPARE(rig.map(), ".+++++ .+###+ .+###+ .+###+ .+++++");
        rig.press(Qt::Key_E);
        rig.click({56, 40});
        QCOMPARE(rig.map(), ".+++++ .+++++ .++.++ .+++++ .+++++");
        rig.press(Qt::Key_F);
        rig.click({56, 40});
        QCOMPARE(rig.map(), ".+++++ .+###+ .+###+ .+###+ .+++++");
        QCOMPARE(rig.document.undoStack().count(), 5);
    }

    void aSheetIsProposedAPondTakesOneDragAndAMissingTileIsNamed() {
        Rig rig(gameOf(terrainSheet(patternsOf(Joins::Corners, 1), Joins::Corners, 4)));
        QTest::mouseClick(&rig.find<QAbstractButton>("accept terrain"), Qt::LeftButton);
        settle();
        rig.open("hall");
        rig.press(Qt::Key_P);
        rig.drag({18, 14}, {62, 50});
        QCOMPARE(rig.map(), "+++++ +###+ +###+ +++++");

        rig.studio.navigation().open({FileKind::Sprite, "block"}, ViewId::TileSet);
        settle();
        rig.mark(Qt::Key_T, {2, 2}, {2, 2}, Qt::RightButton);
        VERIFY_CONTAINS(rig.find<QLabel>("terrain state").text(), "stand in: 1");
        rig.open("hall");
        QString said;
        const auto listening =
            connect(&rig.studio, &Studio::statusRequested, this, [&](const QString& text) { said = text; });
        rig.click({128, 32});
        disconnect(listening);
        VERIFY_CONTAINS(said, "No tile has “block” at top left,");
    }
};

FOOTLIGHT_TEST(TileSetTest)
#include "tile_set_test.moc"
