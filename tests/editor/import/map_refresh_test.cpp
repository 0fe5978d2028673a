#include "editor/import/install.h"
#include "editor/import/maps/map_refresh.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "tests/editor/import/map_desk.h"
#include "tests/support/program.h"
#include "tests/support/user.h"

#include <QMimeData>
#include <QPlainTextEdit>

using namespace footlight;
using namespace footlight::test;

namespace {

const std::string level = "scenes/level.json";

QString point(int id, const QString& name, int x, const QString& properties = {}) {
    return QString(R"(<object id="%1" name="%2" x="%3" y="1"><properties>%4</properties><point/></object>)")
        .arg(id)
        .arg(name)
        .arg(x)
        .arg(properties);
}

QString wall(int x) {
    return QString(R"(<object type="wall" x="%1" width="1" height="1"/>)").arg(x);
}

} // namespace

class MapRefreshTest : public QObject {
    Q_OBJECT

private slots:
    void refreshingTakesWhatTheMapChangedAndKeepsTheRest() {
        MapDesk desk;
        desk.import(desk.put(
            "a.tmx", tmx(csvLayer("1,2") + objectLayer(point(1, "bat", 1) + point(2, "gone", 2) + point(3, "dear", 3) +
                                                       point(4, "unwanted", 4) + wall(1) + wall(2)))));
        desk.set(level, {"players", 1, "machine"}, R"({"enter": ["x += 1"]})");
        desk.set(level, {"players", 1, "name"}, R"("owl")");
        desk.set(level, {"players", 1, "y"}, "7");
        desk.set(level, {"players", 1, "vars"}, R"({"mine": 1})");
        desk.set(level, {"players", 3, "tags"}, R"(["kept"])");
        desk.set(level, {"players", 4}, R"({"name": "hero"})");
        desk.set(level, {"walls", 1}, "[9, 9, 9, 9]");
        desk.set(level, {"machine"}, R"({"enter": ["owl.mine = 2"]})");
        desk.set("sprites/tiles.json", {"tiles", "0", "tags"}, R"(["hot"])");
        const Texts before = textsOf(desk.document->files());

        desk.putPicture("tiles.png", "11223312/11003300");
        const QString notes = desk.import(desk.put(
            "a.tmx", tmx(csvLayer("3,2") +
                         objectLayer(point(5, "hero", 5, R"(<property name="friend" type="object" value="1"/>)") +
                                     point(1, "bat", 8, R"(<property name="theirs" type="int" value="2"/>)") +
                                     point(4, "unwanted", 4) + wall(2) + wall(3)))));
        QCOMPARE(desk.looks(), "bbgg/bb..");
        QCOMPARE(desk.names(), "floor hero_2 owl dear hero");
        QCOMPARE(
            desk.at({"players", 2}),
            R"({"name": "owl", "x": 8, "y": 7, "machine": {"enter": ["x += 1"]}, "vars": {"mine": 1, "theirs": 2}})");
        QCOMPARE(desk.at({"players", 1, "vars"}), R"({"friend": "owl"})");
        QCOMPARE(desk.at({"walls"}), "[[9, 9, 9, 9], [3, 0, 1, 1]]");
        QCOMPARE(desk.at({"machine"}), R"({"enter": ["owl.mine = 2"]})");
        QCOMPARE(desk.at({"tiles"}, "sprites/tiles.json"), R"({"0": {"tags": ["hot"]}})");
        QCOMPARE(notes, "These are gone from the map, and so are removed: gone.\n"
                        "These are gone from the map, but stay since they were changed here: dear.");
        desk.document->undo();
        QVERIFY(textsOf(desk.document->files()) == before);
    }

    void paintedTilesStayUntilTheMapChangesTheirLayer() {
        MapDesk desk;
        const QString top = csvLayer("0,4", R"(id="2" name="roof")");
        const std::filesystem::path map = desk.put("a.tmx", tmx(csvLayer("1,2") + top));
        desk.import(map);
        desk.set(level, {"players", 0, "tiles"}, "[[2,2]]");
        const Texts before = textsOf(desk.document->files());
        QCOMPARE(desk.import(map), "");
        QVERIFY(textsOf(desk.document->files()) == before);
        VERIFY_CONTAINS(desk.import(desk.put("a.tmx", tmx(top + csvLayer("1,0")))), "replace yours: floor.");
        QCOMPARE(desk.names(), "roof floor");
    }

    void newObjectsOfAClassGetItsRenamedRole() {
        MapDesk desk;
        QString coins;
        const auto addCoin = [&](int id) {
            coins += point(id, "", id).replace("name=\"\"", "type=\"coin\"");
            return desk.import(desk.put("a.tmx", tmx(objectLayer(coins))));
        };
        addCoin(1);
        Edit edit(*desk.document, "Rename");
        edit.renameFile("roles/coin.json", "roles/gem.json");
        edit.set(level, {"players", 0, "role"}, Json::ofText("gem"));
        valueOf(edit.commit());
        for (const int id : {2, 3}) {
            QCOMPARE(addCoin(id), "");
            QCOMPARE(desk.at({"players", id - 1, "role"}), R"("gem")");
        }
        QVERIFY(!desk.document->contains("roles/coin.json"));
    }

    void anInfiniteMapThatGrowsLeftTakesEverythingAlong() {
        MapDesk desk;
        const auto map = [&](const QString& cells) {
            return desk.put(
                "a.tmx",
                tmx(R"(<layer id="1" name="floor"><data encoding="csv"><chunk x="-4" y="3" width="4" height="1">)" +
                        cells + "</chunk></data></layer>" + objectLayer(point(1, "bat", 0)),
                    fourTiles, R"(infinite="1")"));
        };
        desk.import(map("0,0,1,0"));
        QCOMPARE(desk.looks(), "rr/rr");
        desk.set(level, {"walls"}, "[[0, 0, 2, 2]]");
        QCOMPARE(desk.import(map("0,2,1,0")), "");
        QCOMPARE(desk.looks(), "ggrr/ggrr");
        QCOMPARE(desk.at({"walls"}), "[[2, 0, 2, 2]]");
        QCOMPARE(desk.at({"players", 1}), R"({"name": "bat", "x": 6, "y": -5})");
    }

    void aDroppedFolderOfMapsIsOneStepAndCanBeRefreshed() {
        MapDesk desk;
        Studio studio(*desk.document);
        Workbench window(studio);
        installImport(window);
        window.addWorkspaceType(
            {.id = ViewId::Stage, .usualFor = {FileKind::Scene}, .create = [&](const ItemRef& item) {
                 auto* workspace = new Workspace(studio, item);
                 importing::addSceneFileActions(*workspace);
                 return workspace;
             }});
        window.show();
        const Texts before = textsOf(desk.document->files());
        desk.put("level.tmx", tmx(csvLayer("1,9")));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(toQt(desk.put("other.tmx", tmx(csvLayer("2,2"))).parent_path()))});
        drop(&window, {200, 200}, &data);
        auto* dialog = find<QDialog>(&window, "import");
        VERIFY_CONTAINS(find<QPlainTextEdit>(dialog, "notes")->toPlainText(), "no tile set has");
        clickButton(dialog, "accept");
        QCOMPARE(desk.looks() + ' ' + desk.looks("other"), "rr../rr.. gggg/gggg");
        QCOMPARE(desk.document->project().items(FileKind::Sprite).size(), 1U);

        desk.put("level.tmx", tmx(csvLayer("3,9")));
        studio.actions().find("scene.refresh")->trigger();
        QCOMPARE(desk.looks(), "bb../bb..");
        desk.put("level.tmx", "<map");
        studio.actions().find("scene.refresh")->trigger();
        desk.document->undo();
        desk.document->undo();
        QVERIFY(textsOf(desk.document->files()) == before);
    }

    /// Never change the files in tests/frozen/maps.
    void aSceneThatWasImportedEarlierIsStillRefreshed() {
        MapDesk desk;
        const std::filesystem::path frozen = sourceFolder() / "tests/frozen/maps";
        desk.document = valueOf(Document::open(frozen));
        QCOMPARE(desk.import(frozen / "maps/level.tmx"), "");
        QVERIFY(!desk.document->isModified());
        QCOMPARE(desk.import(desk.put("a.tmx", tmx(csvLayer("3,2") + objectLayer(point(1, "bat", 3))))), "");
        QCOMPARE(desk.looks(), "bbgg/bbgg");
        QCOMPARE(desk.at({"players", 1}), R"({"name": "bat", "x": 3, "y": 1})");
        QCOMPARE(desk.at({"walls"}), "[]");
    }

    void theCommandImportsAllOrNothing() {
        const MapDesk desk;
        desk.putPicture("../walk1.png", "01");
        desk.putPicture("../walk2.png", "02");
        const std::filesystem::path map = desk.put("level.tmx", tmx(csvLayer("1,9")));
        const Texts before = desk.disk.texts();
        ProgramRun run = runProgram("footlight", {"import", desk.disk.path(), map, desk.put("cut.tmj", "{\n\"a")});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "cut.tmj:2");
        QVERIFY(desk.disk.texts() == before);
        run = runProgram("footlight", {"import", desk.disk.path(), map, desk.disk.beside("project"),
                                       desk.put("sea.hex", "102030\n")});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.out, "level.tmx: Tiles that no tile set has are left out: floor.");
        for (const char* file : {"scenes/level.json", "sprites/tiles.png", "sprites/walk.png", "sprites/sea.png"})
            QVERIFY2(desk.disk.texts().contains(file), file);
    }
};

FOOTLIGHT_TEST(MapRefreshTest)
#include "map_refresh_test.moc"
