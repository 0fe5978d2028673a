#include "engine/base/maths.h"
#include "tests/editor/import/map_desk.h"
#include "tests/support/system.h"

#include <zstd.h>

using namespace footlight;
using namespace footlight::importing;
using namespace footlight::test;

namespace {

QByteArray littleEndian(std::initializer_list<std::uint32_t> ids) {
    Bytes bytes;
    for (const std::uint32_t id : ids)
        ByteWriter(bytes).u32(id);
    return QByteArray::fromStdString(std::string(asText(bytes)));
}

QString packed(QByteArray plain, const QString& compression) {
    QByteArray result(plain.size() + 100, 0);
    if (compression == "zstd") {
        result.resize(
            static_cast<qsizetype>(ZSTD_compress(result.data(), result.size(), plain.data(), plain.size(), 1)));
    } else {
        z_stream stream{};
        deflateInit2(&stream, 1, Z_DEFLATED, compression == "gzip" ? 31 : 15, 8, Z_DEFAULT_STRATEGY);
        stream.next_in = reinterpret_cast<Bytef*>(plain.data());
        stream.avail_in = plain.size();
        stream.next_out = reinterpret_cast<Bytef*>(result.data());
        stream.avail_out = result.size();
        deflate(&stream, Z_FINISH);
        result.resize(static_cast<qsizetype>(stream.total_out));
        deflateEnd(&stream);
    }
    return (compression.isEmpty() ? plain : result).toBase64();
}

QString packedLayer(const QByteArray& plain, const QString& compression) {
    return QString(R"(<layer name="floor" width="2" height="1"><data encoding="base64" compression="%1">
                      %2 </data></layer>)")
        .arg(compression, packed(plain, compression));
}

QString tileSetWith(const QString& content) {
    return QString(fourTiles).replace("</tileset>", content + "</tileset>");
}

constexpr const char* tintedGroup =
    R"(<group name="g" offsetx="3" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5" parallaxy="0.5">)";

constexpr const char* farHills = R"({"name": "far_hills", "x": 3, "y": -1, "sprite": "tiles", "visible": false, )"
                                 R"("opacity": 0.25, "tint": "#ff8000", "parallax": 0.25, "tiles": [[0, -1]]})";

constexpr const char* shoreTile = R"({"solid": false, "terrains": {"grass": "#.#/.../...", "sand": ".../.../..#"}})";

constexpr const char* objectsOfEachKind = R"(
            <object id="1" template="parts/coin.tx" x="0" y="2"><properties><property name="opens" type="object" value="4"/>
              <property name="x" value="a"/></properties></object>
            <object id="2" gid="2147483652" x="2" y="2" width="2" height="2"/>
            <object id="3" type="Wall" x="0" y="9" width="30" height="4"/>
            <object id="4" name="dark cave" x="5" y="6" width="7" height="8"/>
            <object id="5" name="trap" x="5" y="6" width="7" height="8"><properties><property name="harm" type="float" value="1.5"/></properties></object>
            <object id="6" name="route" x="5" y="6"><polyline points="0,0 4,-1"/></object>
            <object id="7" name="sign" x="50" y="6" width="40"><text halign="center" color="#102030">{a} [b] \ &lt;</text></object>)";

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingGivesTheSameScene() {
        const QString json = R"({"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 2, "tileheight": 2,
            "tilesets": [{"firstgid": 1, "source": "..\\SETS\\set.tsj"}],
            "layers": [{"type": "tilelayer", "name": "floor", "width": 2, "height": 1, %1}]})";
        QStringList maps{
            tmx(csvLayer("\r\n3,2147483652\r\n")), json.arg(R"("data": [3, 2147483652])"),
            tmx(R"(<layer width="2" height="1"><data><tile gid="3"/><tile gid="2147483652"/></data></layer>)")};
        const QByteArray cells = littleEndian({3, 0x8000'0004});
        for (const char* compression : {"", "zlib", "gzip", "zstd"})
            maps << tmx(packedLayer(cells, compression))
                 << json.arg(QString(R"("encoding": "base64", "compression": "%1", "data": "%2")")
                                 .arg(compression, packed(cells, compression)));
        for (const QString& map : maps) {
            MapDesk desk;
            desk.put("../sets/set.tsj",
                     R"({"name": "set", "tilewidth": 2, "tileheight": 2, "image": "../maps/Tiles.PNG"})");
            QCOMPARE(desk.import(desk.put("a.tmx", QChar(0xFEFF) + map)), "");
            QCOMPARE(desk.looks(), "bbgr/bb..");
        }
    }

    void flipsAreAppliedInTiledsOrder() {
        MapDesk desk;
        desk.import(desk.put("a.tmx", tmx(csvLayer(QString("%1,%2").arg(0xA000'0004U).arg(0x6000'0004U)))));
        QCOMPARE(desk.looks(), ".rg./.gr.");
    }

    void marginsSpacingAndCollectionsAreCutAndJoined() {
        MapDesk desk;
        desk.putPicture("spaced.png", "000000/011022/011022");
        desk.putPicture("tall.png", "03/30");
        const QString sets = R"(<tileset firstgid="1" source="spaced.tsx"/>
            <tileset firstgid="3" name="bits" tilewidth="2" tileheight="2"><tile id="7"><image source="tall.png"/></tile></tileset>)";
        desk.put(
            "spaced.tsx",
            R"(<tileset name="spaced" tilewidth="2" tileheight="2" margin="1" spacing="1"><image source="spaced.png"/></tileset>)");
        desk.import(desk.put("a.tmx", tmx(csvLayer("2,10"), sets)));
        QCOMPARE(desk.looks(), "gg.b/ggb.");
        QCOMPARE(desk.names(), "floor floor_2");
    }

    void tilesLargerThanTheGridLieOnOneAnotherInTheMapsOrder() {
        for (int seed = 0; seed < 12; ++seed) {
            MapDesk desk;
            Random random(seed);
            const bool backward = seed % 2 == 1;
            QStringList cells;
            for (int i = 0; i < 36; ++i)
                cells << QString::number(random.below(5));
            QString wanted = QString("....../").repeated(6).chopped(1);
            for (int step = 0; step < 36; ++step) {
                const int i = backward ? 35 - step : step;
                const QString tile = QStringList{"....", "rrrr", "gggg", "bbbb", "rg.."}[cells[i].toInt()];
                for (int part = 0; part < 4; ++part) {
                    if (const Point at{i % 6 + part % 2, i / 6 - 1 + part / 2};
                        tile[part] != '.' && at.x < 6 && at.y >= 0)
                        wanted[at.y * 7 + at.x] = tile[part];
                }
            }
            desk.import(desk.put(
                "a.tmx", QString(R"(<map orientation="orthogonal" renderorder="%1" width="6" height="6" tilewidth="1"
                tileheight="1">%2<layer width="6" height="6"><data encoding="csv">%3</data></layer></map>)")
                             .arg(backward ? "left-up" : "right-down", fourTiles, cells.join(','))));
            QCOMPARE(desk.looks(), wanted);
        }
    }

    void groupsPassOnTheirLooks() {
        MapDesk desk;
        const QString notes = desk.import(desk.put(
            "a.tmx",
            tmx(tintedGroup +
                csvLayer("1,0", R"(name="far hills" offsety="-1" opacity="0.5" parallaxx="0.5" visible="0")") +
                R"(</group><imagelayer name="sky" offsetx="1" repeatx="1"><image source="tiles.png" trans="c81e28"/></imagelayer>)")));
        QCOMPARE(desk.at({"players", 0}), farHills);
        QCOMPARE(desk.looks(), "g..g/...g");
        VERIFY_CONTAINS(notes, "horizontal one: far hills.");
    }

    void tilesKeepWhatTheirSetSaysOfThem() {
        MapDesk desk;
        desk.putPicture("tiles.png", QString("1").repeated(48).append('/').repeated(8).chopped(1).toStdString());
        const QString set = tileSetWith(R"(
            <tile id="0" type="hot lava" probability="0.5"><properties><property name="hurts" type="bool" value="true"/>
              <property name="heat" type="int" value="3"/></properties>
              <animation><frame tileid="0" duration="100"/><frame tileid="1" duration="250"/></animation></tile>
            <tile id="1"><objectgroup><object x="0" y="8"><polygon points="0,0 8,-4 8,0"/></object></objectgroup></tile>
            <tile id="2"><objectgroup><object type="one-way" x="0" y="0" width="8" height="3"/></objectgroup></tile>
            <tile id="3"><objectgroup><object x="2" y="2" width="4" height="4"><ellipse/></object></objectgroup></tile>
            <wangsets><wangset name="land" type="corner"><wangcolor name="grass"/><wangcolor name="sand"/>
              <wangtile tileid="4" wangid="0,1,0,2,0,0,0,1"/></wangset></wangsets>)")
                                .replace("=\"2\" tileheight=\"2", "=\"8\" tileheight=\"8");
        const QString notes = desk.import(desk.put("a.tmx", tmx(csvLayer("2,0"), set)));
        const auto tile = [&](const char* frame) { return desk.at({"tiles", frame}, "sprites/tiles.json"); };
        QCOMPARE(tile("0"), R"({"tags": ["hot_lava", "hurts"], "solid": false, "weight": 0.5, "animation": "tile_0"})");
        QCOMPARE(desk.at({"animations", "tile_0"}, "sprites/tiles.json"), R"({"frames": [0, 1], "ticks": [6, 15]})");
        QCOMPARE(tile("1"), R"({"slope": [0, 4], "solid": true})");
        QCOMPARE(tile("2"), R"({"box": [0, 0, 8, 3], "solid": "top"})");
        QCOMPARE(tile("3"), R"({"box": [2, 2, 4, 4], "solid": true})");
        QCOMPARE(tile("4"), shoreTile);
        QCOMPARE(desk.at({"terrains", "sand"}, "sprites/tiles.json"), R"({"joins": "corners"})");
        QCOMPARE(desk.at({"players", 0, "solid"}), "true");
        VERIFY_CONTAINS(notes, "as tags: heat.");
        VERIFY_CONTAINS(notes, "around them: tiles 3.");
    }

    void objectsBecomePlayersWallsAndZones() {
        MapDesk desk;
        desk.put("../game.tiled-project", R"({"propertyTypes": [{"name": "Coin", "type": "class", "members": [
            {"name": "worth", "type": "int", "value": 1}, {"name": "rare", "type": "bool", "value": false}]}]})");
        desk.put(
            "parts/coin.tx",
            R"(<template><tileset firstgid="5" source="../set.tsx"/><object type="Coin" gid="8" width="2" height="2">
            <properties><property name="worth" type="int" value="5"/></properties></object></template>)");
        desk.put("set.tsx", QString(fourTiles).remove(R"(firstgid="1")"));
        const QString notes =
            desk.import(desk.put("a.tmx", tmx(objectLayer(objectsOfEachKind) + csvLayer("0,0", R"(name="bare")") +
                                                  csvLayer("0,9", R"(name="lost")"),
                                              R"(<tileset firstgid="1" source="set.tsx"/>)")));
        QCOMPARE(desk.looks(), "rggr/....");
        QCOMPARE(desk.names(), "Coin things trap route sign");
        QCOMPARE(desk.at({"players", 0, "vars"}), R"({"worth": 5, "rare": false, "opens": "dark_cave", "x_1": "a"})");
        QCOMPARE(desk.at({"vars", "worth"}, "roles/Coin.json"), "0");
        QCOMPARE(desk.at({"walls"}), "[[0, 9, 30, 4]]");
        QCOMPARE(desk.at({"zones", 0}), R"({"name": "dark_cave", "rect": [5, 6, 7, 8]})");
        QCOMPARE(
            desk.at({"players", 2}),
            R"({"name": "trap", "x": 5, "y": 6, "shape": "box", "width": 7, "height": 8, "opacity": 0, "vars": {"harm": 1.5}})");
        QCOMPARE(desk.at({"players", 3, "vars"}), R"({"path": [[5, 6], [9, 5]]})");
        QCOMPARE(desk.at({"players", 4, "x"}), "70");
        VERIFY_CONTAINS(notes, "x → x_1");
        VERIFY_CONTAINS(notes, "Empty layers are left out: bare, lost.");
        VERIFY_CONTAINS(notes, "no tile set has are left out: lost.");
    }

    void aClassMeansTheGamesOwnRole() {
        MapDesk desk;
        Edit edit(*desk.document, "Add");
        edit.writeImage("sprites/knight.png", specimen::picture("3"));
        edit.writeJson("roles/hero.json", valueOf(parseJson(R"({"sprite": "knight", "vars": {"lives": 3}})")));
        valueOf(edit.commit());
        const QString notes = desk.import(desk.put(
            "a.tmx",
            tmx(objectLayer(
                    R"(<object id="1" type="Hero" gid="1" x="0" y="2"><properties><property name="lives" value="many"/></properties></object>)") +
                csvLayer("0,2"))));
        QCOMPARE(desk.at({"players", 0}),
                 R"({"name": "Hero", "role": "hero", "x": 0.5, "y": 1, "vars": {"lives_2": "many"}})");
        QCOMPARE(desk.at({"players", 1, "layer"}), "1");
        VERIFY_CONTAINS(notes, "lives → lives_2");
    }

    void whatIsWrongIsNamed() {
        const MapDesk desk;
        const auto fault = [&](const QString& map) { return MapDesk::faultIn(desk.put("a.tmx", map)); };
        VERIFY_CONTAINS(fault(tmx("").replace("orthogonal", "isometric")), "this map is isometric");
        VERIFY_CONTAINS(fault(tmx("", R"(<tileset firstgid="1" source="gone.tsx"/>)")), "'gone.tsx' cannot be used");
        VERIFY_CONTAINS(fault(tmx(csvLayer("1,2,3"))), "layer 'floor' cannot be read");
        VERIFY_CONTAINS(fault(tmx(csvLayer("1,x"))), "damaged");
        VERIFY_CONTAINS(fault(tmx(packedLayer("12345678", "lzma"))), "'lzma'");
        for (const char* compression : {"", "zlib", "gzip", "zstd"}) {
            VERIFY_CONTAINS(fault(tmx(packedLayer(QByteArray(1 << 20, 0), compression))), "more or fewer");
            VERIFY_CONTAINS(fault(tmx(packedLayer("1234", compression))), "more or fewer");
        }
        VERIFY_CONTAINS(fault(tmx(R"(<layer width="90000" height="90000"><data/></layer>)")), "limit");
        VERIFY_CONTAINS(fault(tmx(QString("<group>").repeated(5000))), "damaged");
        VERIFY_CONTAINS(fault(tmx("").replace("tilewidth=\"2", "tilewidth=\"0")), "'tilewidth' must be");
        VERIFY_CONTAINS(MapDesk::faultIn(desk.put("set.tsx", fourTiles)), "only a part of a map");
        const QString whole = tmx(csvLayer("1,2"));
        for (qsizetype length = 0; length < whole.size(); ++length)
            QVERIFY(!fault(whole.left(length)).isEmpty());
    }

    void filesOutsideTheProjectAreNotRead() {
        SKIP_WITHOUT_LINKS();
        const MapDesk desk;
        desk.putPicture("../../private.png", "11/11");
        const auto fault = [&](const QString& picture) {
            return MapDesk::faultIn(desk.put("a.tmx", tmx("").replace("tiles.png", picture)));
        };
        std::filesystem::create_symlink(desk.disk.beside("private.png"), desk.disk.beside("project/maps/link.png"));
        for (const QString& path : QStringList{"../../private.png", "..\\..\\private.png", "link.png",
                                               QString::fromStdString(toText(desk.disk.beside("private.png")))})
            VERIFY_CONTAINS(fault(path), "outside the map's project");
        desk.put("../../all.tiled-project", "{}");
        QCOMPARE(fault("../../private.png"), "");
        desk.put("near.tiled-project", "{}");
        VERIFY_CONTAINS(fault("../../private.png"), "outside the map's project");
    }
};

FOOTLIGHT_TEST(TiledTest)
#include "tiled_test.moc"
