#include "editor/stage/tiles/tile_palette.h"
#include "engine/base/limits.h"
#include "tests/editor/stage/scenes.h"
#include "tests/editor/stage/stage_rig.h"

using namespace footlight;
using namespace footlight::test;

class TilesTest : public QObject {
    Q_OBJECT

private slots:
    void tilesAreStampedFilledAndErased() {
        StageRig rig(
            hallWith(R"({"players": [{"name": "map", "sprite": "block", "x": 32, "y": 32, "tiles": [[1]]}]})"));
        const auto pickFrames = [&](int first, int last) {
            auto& palette = rig.find<TilePalette>();
            dragIn(palette, palette.toWidget(Vec2{first * 16 + 8.0, 8}), palette.toWidget(Vec2{last * 16 + 8.0, 8}));
            rig.canvas().setFocus();
        };
        rig.press(Qt::Key_P);
        pickFrames(2, 3);
        rig.drag({20, 50}, {70, 70});
        QCOMPARE(rig.at({"players", 0, "tiles"}), "[[-1, 1, -1, -1], [2, 3, 2, 3], [2, 3, 2, 3]]");
        QCOMPARE(placeOf(rig, 0), "16,32");
        rig.press(Qt::Key_E);
        rig.drag({20, 70}, {300, 70});
        rig.press(Qt::Key_F);
        pickFrames(0, 0);
        rig.click({40, 50});
        rig.press(Qt::Key_B);
        rig.click({40, 40}, {}, Qt::RightButton);
        rig.drag({20, 70}, {55, 70});
        QCOMPARE(rig.at({"players", 0, "tiles"}), "[[-1, 1, -1, -1], [2, 0, 2, 3], [1, 1, 1, -1]]");
        QCOMPARE(rig.document.undoStack().count(), 4);
    }

    void keysFlipAndTurnTheBrushAndNotTheLayer() {
        StageRig rig(hallWith(R"({"players": [{"name": "map", "sprite": "block", "tiles": [[1,
            2]]}]})"));
        rig.press(Qt::Key_B);
        rig.drag({8, 8}, {24, 8}, {}, Qt::RightButton);
        rig.press(Qt::Key_X);
        rig.click({8, 24});
        rig.press(Qt::Key_X);
        rig.press(Qt::Key_Z);
        rig.click({40, 8});
        rig.press(Qt::Key_Delete);
        QCOMPARE(
            rig.at({"players", 0}),
            R"({"name": "map", "sprite": "block", "tiles": [[1, 2, 500000001], [100000002, 100000001, 500000002]]})");
        VERIFY_CONTAINS(QString::fromStdString(std::string(rig.document.text("scenes/hall.json"))),
                        "[1, 2, 500000001],\n");
    }

    void aLineIsStraightAndARandomBrushGoesByWeights() {
        Texts game = hallWith(R"({"players": [{"name": "map", "sprite": "block", "tiles": [[1, 2, 3]]}]})");
        game["sprites/block.json"] = R"({"frame_size": [16, 16], "tiles": {"2": {"weight": 0}}})";
        StageRig rig(game);
        rig.press(Qt::Key_B, Qt::ShiftModifier);
        sendMouse(rig.canvas(), QEvent::MouseButtonPress, rig.canvas().toWidget(Vec2{8, 24}));
        sendMouse(rig.canvas(), QEvent::MouseMove, rig.canvas().toWidget(Vec2{200, 24}));
        sendMouse(rig.canvas(), QEvent::MouseMove, rig.canvas().toWidget(Vec2{40, 56}));
        sendMouse(rig.canvas(), QEvent::MouseButtonRelease, rig.canvas().toWidget(Vec2{40, 56}));
        QCOMPARE(rig.at({"players", 0, "tiles"}), "[[1, 2, 3], [0, -1, -1], [-1, 0, -1], [-1, -1, 0]]");
        rig.drag({8, 8}, {40, 8}, {}, Qt::RightButton);
        rig.press(Qt::Key_P);
        rig.press(Qt::Key_D);
        rig.drag({8, 8}, {152, 152});
        const QString tiles = rig.at({"players", 0, "tiles"});
        QVERIFY(tiles.count('1') + tiles.count('3') == 100 && tiles.count('1') > 30 && tiles.count('3') > 30);
    }

    void selectedTilesAreMovedCopiedFlippedAndDeleted() {
        StageRig rig(hallWith(R"({"players": [{"name": "map", "sprite": "block", "x": 16, "tiles": [[1, 2, 3]]}]})"));
        const auto tiles = [&] { return rig.at({"players", 0, "tiles"}); };
        rig.press(Qt::Key_M);
        rig.drag({24, 8}, {40, 8});
        rig.drag({24, 8}, {8, 24});
        QCOMPARE(tiles(), "[[-1, -1, -1, 3], [1, 2, -1, -1]]");
        QCOMPARE(placeOf(rig, 0), "0,");
        rig.press(Qt::Key_C, Qt::ControlModifier);
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_Y);
        QCOMPARE(tiles(), "[[-1, -1, -1, 3], [-1, 200000001, 200000002, -1]]");
        rig.press(Qt::Key_Delete);
        rig.press(Qt::Key_V, Qt::ControlModifier);
        rig.click({8, 8});
        QCOMPARE(tiles(), "[[1, 2, -1, 3], [-1, -1, -1, -1]]");
        QCOMPARE(rig.document.undoStack().count(), 5);
    }

    void theStageShowsWhatIsSolid() {
        Texts game = hallWith(R"({"players": [{"sprite": "block", "solid": true, "tiles": [[1, 2]]}]})");
        game["sprites/block.json"] = R"({"frame_size": [16, 16], "tiles": {"2": {"solid": false}}})";
        const StageRig rig(game);
        const auto shown = [&](double x) {
            return rig.canvas().grab().toImage().pixel(rig.canvas().toWidget(Vec2{x, 8}).toPoint());
        };
        const QRgb plain = shown(8);
        rig.press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(qRed(shown(8)) > qRed(plain) && shown(24) == plain);
    }

    void aLayerGrowsAsFarAsTheEngineAllowsAndThenSaysWhyNot() {
        TileGrid grid = TileGrid::single(0);
        QVERIFY(grid.paint({4095, 1023, 1, 1}, TileGrid::single(1)) && grid.at({4095, 1023}) == 1);
        QVERIFY(grid.bounds().size().area() == limits::tiles && !grid.paint({4096, 0, 1, 1}, TileGrid::single(1)));

        StageRig rig(hallWith(R"({"players": [{"sprite": "block", "x": -40000, "y": -40000, "tiles": [[1]]}]})"));
        QString said;
        connect(&rig.studio, &Studio::statusRequested, this, [&](const QString& text) { said = text; });
        rig.press(Qt::Key_B);
        rig.click({8, 8});
        VERIFY_CONTAINS(said, "2501x2501 tiles, and the limit for one layer is 4194304");
        QCOMPARE(rig.document.undoStack().count(), 0);
        rig.studio.disconnect(this);
    }

    void playersAndTileLayersAreAddedByKeys() {
        StageRig rig(hallWith("{}"));
        rig.press(Qt::Key_A);
        rig.enter("guard");
        run(rig, "stage.add_tiles");
        rig.enter("block");
        rig.click({20, 4});
        QCOMPARE(namesOf(rig), "block guard");
        QCOMPARE(rig.at({"players", 0, "tiles"}), "[[-1, 0]]");
        QVERIFY(rig.document.isPlayable());
    }

    void aNewLayersCellsBeginAtTheCornerWhateverTheOrigin() {
        Texts game = hallWith("{}");
        game["sprites/tiles.pcx"] = sheetOf(2);
        game["sprites/tiles.json"] = R"({"frame_size": [16, 16], "origin": [8, 8]})";
        StageRig rig(game);
        run(rig, "stage.add_tiles");
        rig.enter("tiles");
        rig.click({20, 4});
        QCOMPARE(namesOf(rig), "tiles_1");
        QVERIFY(rig.canvas().layout()->bounds({ObjectKind::Player, 0}) == Rect(0, 0, 32, 16));
    }

    void aSolidLayerStopsAPlayer() {
        StageRig rig(hallWith(heroOnAFloor));
        rig.press(Qt::Key_B);
        QCOMPARE(rig.canvas().zoom(), 2.0);
        run(rig, "stage.add_tiles");
        rig.enter("block");
        rig.click({100, 20});
        rig.click(rig.find<QAbstractButton>("solid layer"));
        QCOMPARE(namesOf(rig), "floor block hero");
        World world(rig.document.game());
        for (int tick = 0; tick < 100; ++tick)
            world.step();
        QCOMPARE(world.number(world.find("hero"), Property::X), 80.0);
    }

    void aTileToolLeavesOtherPlayersAlone() {
        StageRig rig(hallWith(heroOnAFloor));
        rig.press(Qt::Key_B);
        rig.studio.selection().select(players({1}));
        rig.click({100, 100});
        QVERIFY(!rig.document.isModified());
        rig.drop({FileKind::Role, "guard"}, {108, 108});
        rig.drag({108, 108}, {118, 108});
        QCOMPARE(rig.at({"players", 2}), R"({"name": "guard", "role": "guard", "x": 110, "y": 100})");
    }

    void aFloorMovesOnlyOnceItIsSelected() {
        StageRig rig(hallWith(heroOnAFloor));
        rig.drag({44, 44}, {10, 10});
        QVERIFY(rig.studio.selection().objects() == players({1}) && !rig.document.isModified());
        rig.click({44, 44});
        rig.click({28.5, 24.5});
        QVERIFY2(rig.studio.selection().objects() == players({1}), "the hero is clear there");
        rig.click({44, 44});
        rig.drag({44, 44}, {54, 44});
        QCOMPARE(placeOf(rig, 0), "10,0");
    }
};

FOOTLIGHT_TEST(TilesTest)
#include "tiles_test.moc"
