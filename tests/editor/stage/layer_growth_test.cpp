#include "tests/editor/stage/stage_rig.h"

using namespace footlight;
using namespace footlight::test;

namespace {

#ifndef Q_MOC_RUN // moc cannot read raw strings.
/// `map` and `roof` are layers. The code is the director's, or with `isOwn` that of the map's role.
Texts gameWith(const QString& code, bool isOwn = false) {
    const std::string machine = R"("machine": {"enter": [")" + code.toStdString() + R"("]})";
    Texts game = hallWith(R"({"vars": {"n": 0}, "players": [
        {"name": "map", "role": "level", "x": 64, "y": 64, "tiles": [[1, 2], [3, 1]]},
        {"name": "roof", "sprite": "block", "x": 200, "tiles": [[0]]}])" +
                          (isOwn ? "" : ", " + machine) + "}");
    game["roles/level.json"] = R"({"sprite": "block")" + (isOwn ? ", " + machine : "") + "}";
    return game;
}
#endif

/// Two columns to the left of the map, and one row above it.
void paintOutside(StageRig& rig) {
    rig.studio.selection().select(players({0}));
    rig.press(Qt::Key_B);
    rig.click({40, 56});
}

QString codeOf(const StageRig& rig, bool isOwn = false) {
    return rig.document.json(isOwn ? "roles/level.json" : "scenes/hall.json")["machine"]["enter"][0].text.c_str();
}

} // namespace

class LayerGrowthTest : public QObject {
    Q_OBJECT

private slots:
    void codeFollowsOrIsListed_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("isListed");
        QTest::addColumn<bool>("isOwn");
        const auto row = [](const char* before, const char* after, bool isListed = false, bool isOwn = false) {
            QTest::newRow(before) << before << (after ? after : before) << isListed << isOwn;
        };
        row("map.set_tile(1, 0, 3)", "map.set_tile(3, 1, 3)");
        row("set_tile(0, 1, -1)", "set_tile(2, 2, -1)", false, true);
        row("map.tiles[1][0] = map.tiles[0][n > 0 ? 1 : 0]", "map.tiles[2][2] = map.tiles[1][n > 0 ? 3 : 2]");
        row("all('level')[0].set_tile(0, 0, 0)", "all('level')[0].set_tile(2, 1, 0)");
        row("roof.set_tile(0, 0, 1)", nullptr);
        row("n = map.tile_at(70, 70)", nullptr);
        row("map.x += 1", nullptr);
        row("map.set_tile(n, 0, 3)", "map.set_tile(n, 1, 3)", true);
        row("other.set_tile(0, 0, 3)", nullptr, true);
        row("n = len(map.tiles)", nullptr, true);
        row("map.tiles = [[1]]", nullptr, true);
        row("map.x = 64", nullptr, true);
    }

    void codeFollowsOrIsListed() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const bool, isListed);
        QFETCH(const bool, isOwn);
        StageRig rig(gameWith(before, isOwn));
        if (isListed)
            withDialog([&] { paintOutside(rig); }, [](QWidget* box) { clickButton(box, "Go On"); });
        else
            paintOutside(rig);
        QCOMPARE(codeOf(rig, isOwn), after);
        QCOMPARE(placeOf(rig, 0), "32,48");
        QCOMPARE(rig.document.undoStack().count(), 1);
        rig.document.undo();
        QVERIFY(textsOf(rig.document.files()) == gameWith(before, isOwn));
    }

    void showingTheUsesLeavesTheLayerAlone() {
        StageRig rig(gameWith("map.set_tile(n, 0, 3)"));
        std::vector<Place> listed;
        connect(&rig.studio.navigation(), &Navigation::usesRequested,
                [&](const QString&, const std::vector<Place>& places) { listed = places; });
        withDialog([&] { paintOutside(rig); }, [](QWidget* box) { clickButton(box, "Show Uses"); });
        QVERIFY(textsOf(rig.document.files()) == gameWith("map.set_tile(n, 0, 3)"));
        QCOMPARE(listed.size(), 1U);
        QCOMPARE(rig.document.text(listed[0].file).substr(listed[0].span.begin, 4), "n, 0");
    }

    void growingToTheRightFlippingAndTurningKeepEachCellsNumber() {
        StageRig rig(gameWith("map.set_tile(n, 0, 3)"));
        rig.studio.selection().select(players({0}));
        rig.press(Qt::Key_B);
        rig.click({100, 70});
        rig.press(Qt::Key_S);
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_Y, Qt::Key_Z})
            rig.press(key);
        QCOMPARE(rig.at({"players", 0, "flip_x"}) + rig.at({"players", 0, "flip_y"}), "truetrue");
        QVERIFY(!rig.at({"players", 0, "angle"}).isEmpty());
        QCOMPARE(rig.at({"players", 0, "tiles"}), "[[1, 2, 0], [3, 1, -1]]");
        QCOMPARE(codeOf(rig), "map.set_tile(n, 0, 3)");
    }
};

FOOTLIGHT_TEST(LayerGrowthTest)
#include "layer_growth_test.moc"
