#include "tests/editor/import/map_desk.h"

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr const char* project = R"({"defs": {
    "tilesets": [{"uid": 1, "identifier": "Cave", "relPath": "tiles.png", "tileGridSize": 2, "enumTags": [{"enumValueId": "Ice", "tileIds": [2]}]},
                 {"uid": 2, "identifier": "Icons", "relPath": null, "embedAtlas": "LdtkIcons"}],
    "layers": [{"uid": 3, "identifier": "Collisions", "intGridValues": [
        {"value": 2, "identifier": "ladder", "color": "#28b43c"}, {"value": 1, "identifier": "rock", "color": "#1e3cdc"}]}],
    "entities": [{"uid": 4, "color": "#c81e28"}, {"uid": 5, "tileRenderMode": "FitInside", "tileRect": {}}, {"uid": 6, "resizableX": true}]},
  "levels": [
    {"identifier": "level", "iid": "A", "worldX": 0, "worldY": 0, "pxWid": 4, "pxHei": 2, "__bgColor": "#000000",
     "__neighbours": [{"levelIid": "B", "dir": "e"}, {"levelIid": "C", "dir": "sw"}], %1 "layerInstances": [%2]},
    {"identifier": "East", "iid": "B", "worldX": 4, "worldY": -9, "pxWid": 40, "pxHei": 10, "__neighbours": [{"levelIid": "A", "dir": "w"}],
     "layerInstances": null, "externalRelPath": "world/East.ldtkl"},
    {"identifier": "Corner", "iid": "C", "worldX": -4, "worldY": 2, "pxWid": 4, "pxHei": 2, "__neighbours": [{"levelIid": "A", "dir": "ne"}],
     "layerInstances": []}]})";

QString importWith(MapDesk& desk, const QString& layers, const QString& keys = {}, const std::string& name = {}) {
    desk.put("world/East.ldtkl", R"({"layerInstances": [], "__bgColor": "#102030",
        "fieldInstances": [{"__identifier": "name", "__type": "String", "__value": "The East"}]})");
    return desk.import(desk.put("world.ldtk", QString(project).arg(keys, layers)), name);
}

QString intGrid(const QString& keys) {
    return R"({"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 3, "__gridSize": 2, "__cWid": 2, "__cHei": 1, )" +
           keys + '}';
}

} // namespace

class LdtkTest : public QObject {
    Q_OBJECT

private slots:
    void levelsBecomeScenesThatLeadToTheirNeighbours() {
        MapDesk desk;
        const QString notes = importWith(desk, "");
        QCOMPARE(
            desk.at({"portals", 0}),
            R"({"name": "to_East", "rect": [0, 0, 4, 1], "through": "right", "to": "East", "arrive": "to_level"})");
        QCOMPARE(desk.at({"portals", 0, "rect"}, "scenes/East.json"), "[0, 9, 16, 1]");
        QCOMPARE(desk.at({"vars"}, "scenes/East.json"), R"({"name_1": "The East"})");
        QCOMPARE(desk.document->json("scenes/East.json")["color"].text, "#102030");
        VERIFY_CONTAINS(notes, "no portal: Corner – level.");
        importWith(desk, "");
        QCOMPARE(desk.at({"portals", 0, "to"}, "scenes/level_2.json"), R"("East_2")");
        QVERIFY(!desk.document->contains("sprites/Cave_2.png"));
    }

    void stackedTilesCoverTheirIntGrid() {
        MapDesk desk;
        importWith(
            desk,
            intGrid(R"("intGridCsv": [1, 2], "__tilesetDefUid": 1, "autoLayerTiles": [{"px": [0, 0], "src": [4, 0]},
            {"px": [0, 0], "src": [6, 0], "f": 3}, {"px": [1, 0], "src": [6, 0], "f": 0}])"));
        QCOMPARE(desk.looks(), "brg./gr..");
        QCOMPARE(
            desk.at({"players", 3}),
            R"({"name": "Collisions_values", "x": 0, "y": 0, "sprite": "Collisions_values", "solid": true, "opacity": 0, "tiles": [[0, 1]]})");
        QCOMPARE(desk.at({"tiles"}, "sprites/Collisions_values.json"),
                 R"({"0": {"tags": ["rock"], "solid": true}, "1": {"tags": ["ladder"], "solid": false}})");
        QCOMPARE(desk.at({"tiles"}, "sprites/Cave.json"), R"({"2": {"tags": ["Ice"]}})");
    }

    void anIntGridAloneShowsItsColoursOverTheBackground() {
        MapDesk desk;
        importWith(
            desk, intGrid(R"("intGridCsv": [0, 2])"),
            R"("bgRelPath": "tiles.png", "__bgPos": {"topLeftPx": [0, 0], "scale": [1, 2], "cropRect": [6, 0, 2, 1]},)");
        QCOMPARE(desk.looks(), "rggg/rggg");
    }

    void entitiesBecomePlayersOfRoles() {
        MapDesk desk;
        const QString notes =
            importWith(desk, R"({"__identifier": "Things", "__type": "Entities", "__gridSize": 2, "entityInstances": [
            {"__identifier": "Bat", "iid": "1", "defUid": 4, "px": [1, 2], "__pivot": [0.5, 1], "width": 2, "height": 1, "__tags": ["foe"],
             "__tile": {"tilesetUid": 2, "x": 0, "y": 0, "w": 2, "h": 2}, "fieldInstances": [
                {"__identifier": "life", "__type": "Int", "__value": null}, {"__identifier": "loot", "__type": "Array<LocalEnum.Item>", "__value": []},
                {"__identifier": "path", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 0}]},
                {"__identifier": "guards", "__type": "EntityRef", "__value": {"entityIid": "2"}}, {"__identifier": "face", "__type": "Tile"}]},
            {"__identifier": "Gem", "iid": "2", "defUid": 5, "px": [3, 2], "__pivot": [0.5, 1], "width": 2, "height": 2,
             "__tile": {"tilesetUid": 1, "x": 4, "y": 0, "w": 2, "h": 2}},
            {"__identifier": "Secret", "iid": "3", "defUid": 6, "px": [5, 6], "width": 7, "height": 8}]})");
        QCOMPARE(desk.looks(), "..bb/rrbb");
        QCOMPARE(desk.at({"players", 0, "vars"}),
                 R"({"life": 0, "loot": {"list": "text"}, "path": [[3, 1]], "guards": "Gem"})");
        QCOMPARE(desk.at({"tags"}, "roles/Bat.json"), R"(["foe"])");
        QCOMPARE(desk.at({"origin"}, "sprites/Gem.json"), "[1, 2]");
        QCOMPARE(desk.at({"zones", 0}), R"({"name": "Secret", "rect": [5, 6, 7, 8]})");
        VERIFY_CONTAINS(notes, "plain shapes: Bat.");
        VERIFY_CONTAINS(notes, "left out: face.");
    }

    void refreshingOneLevelRefreshesThemAll() {
        MapDesk desk;
        importWith(desk, intGrid(R"("intGridCsv": [0, 2])"));
        importWith(desk, intGrid(R"("intGridCsv": [1, 0])"), {}, "East");
        QCOMPARE(desk.looks(), "bb../bb..");
        QCOMPARE(desk.document->project().items(FileKind::Scene).size(), 4U);
    }

    void aMissingLevelFileIsNamed() {
        const MapDesk desk;
        VERIFY_CONTAINS(MapDesk::faultIn(desk.put("world.ldtk", QString(project).arg("", ""))),
                        "'world/East.ldtkl' cannot be used");
    }
};

FOOTLIGHT_TEST(LdtkTest)
#include "ldtk_test.moc"
