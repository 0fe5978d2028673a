#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "tests/support/games.h"

using namespace footlight;

namespace {

const Palette inks{Color{}, Color::fromRgb(0xff0000), Color::fromRgb(0x00ff00), Color::fromRgb(0x0000ff)};

#ifndef Q_MOC_RUN // moc takes the # for a directive.
constexpr const char* plainColors = R"("border": "#ff0000", "background": "#0000ff", "color": "#00ff00"})";
#endif

/// A file of rows of ".rgb".
std::string pictureFile(const QString& picture) {
    const QStringList rows = picture.split('|');
    Image image{{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())}, inks};
    for (const QChar ink : rows.join(""))
        image.pixels.push_back(QString(".rgb").indexOf(ink));
    return std::string(asText(test::valueOf(encodeImage(image, ImageFormat::Pcx))));
}

World worldOf(const std::string& scene, const std::string& settings = R"("size": [6, 2])") {
    const Compilation compilation = compile(Project(test::filesOf({
        {"game.json", R"({"format": 1, "start": "main", )" + settings + "}"},
        {"scenes/main.json", scene},
        {"scenes/over.json", R"({"players": [{"name": "o", "sprite": "pair", "x": 4}]})"},
        {"backgrounds/sky.pcx", pictureFile("bgbbbbbr")},
        {"sprites/pair.pcx", pictureFile("rg")},
        {"sprites/cells.pcx", pictureFile("rg")},
        {"sprites/cells.json", R"({"frame_size": [1, 1]})"},
        {"sprites/odd.pcx", pictureFile(QStringList(31, QString(31, 'g')).join('|'))},
        {"sprites/frame.pcx", pictureFile("rgr|gbg|rgr")},
    })));
    if (!compilation.playable)
        throw std::runtime_error(toText(compilation.diagnostics.front()));
    return {compilation.game};
}

QString textOf(const Frame& frame) {
    QStringList rows(frame.size().height);
    for (int y = 0; y < frame.size().height; ++y)
        for (int x = 0; x < frame.size().width; ++x)
            rows[y] += ".rgb?"[std::ranges::find(inks, frame.at({x, y})) - inks.begin()];
    return rows.join('|');
}

Frame frameOf(const World& world) {
    Frame frame;
    draw(world, frame);
    return frame;
}

} // namespace

class DrawTest : public QObject {
    Q_OBJECT

private slots:
    void theCameraMovesEachByItsParallax() {
        const World world = worldOf(R"({"background": "sky", "machine": {"enter": ["camera.x = 2"]}, "players": [)"
                                    R"({"name": "near", "sprite": "pair", "x": 2, "y": 1},)"
                                    R"({"name": "far", "sprite": "pair", "x": 3, "y": 1, "parallax": 0.5},)"
                                    R"({"name": "score", "sprite": "cells", "x": 5, "y": 1, "parallax": 0}]})");
        QCOMPARE(textOf(frameOf(world)), "bbbbbr|rgrg.r");

        Frame part({4, 2});
        drawScene(world, {1, 0}, part);
        QCOMPARE(textOf(part), "gbbb|.rrg");
    }

    void anOddSpriteStandsStillUnderAFollowingCamera() {
        for (const char* size : {R"("size": [64, 48])", R"("size": [63, 47])"}) {
            World world =
                worldOf(R"({"size": [900, 900], "players": [{"name": "p", "sprite": "odd", "x": 300.3, "y": 300,)"
                        R"("vx": 0.37, "vy": -1.5, "gravity": 0.03, "machine": {"enter": ["camera.follow = self"]}}]})",
                        size);
            const QString first = textOf(frameOf(world));
            QCOMPARE(first.count('g'), 31 * 31);
            const Vec2 camera = world.camera();
            for (int tick = 0; tick < 120; ++tick) {
                world.step();
                QCOMPARE(textOf(frameOf(world)), first);
            }
            QVERIFY(world.camera().x > camera.x + 40);
        }
    }

    void aBubblePointsAtItsSpeakerFromWhereThereIsRoom() {
        const std::string style = std::string(R"("size": [40, 60], "dialogue": {)") + plainColors;
        for (const auto& [y, tip, edge] : {std::tuple{50, 48, 44}, {3, 5, 9}}) {
            const QStringList rows =
                textOf(frameOf(worldOf(R"({"players": [{"name": "p", "sprite": "pair", "x": 19, "y": )" +
                                           std::to_string(y) + R"j(, "machine": {"steps": ["self.say('Hi', 9)"]}}]})j",
                                       style)))
                    .split('|');
            QCOMPARE(rows[tip], QString(20, '.') + 'r' + QString(19, '.'));
            QVERIFY2(rows[edge].contains("rrrbbbbbbbrrr"), qPrintable(rows[edge]));
        }
    }

    void tilesRepeatAndClip() {
        QCOMPARE(
            textOf(frameOf(worldOf(
                R"j({"players": [)j"
                R"j({"name": "map", "sprite": "cells", "tiles": [[0, -1, 1]], "x": 100, "repeat_x": true},)j"
                R"j({"name": "cut", "sprite": "pair", "y": 1, "repeat_x": true, "machine": {"enter": ["clip(1, 0, 3, 9)"]}}]})j"))),
            "gr.gr.|.grg..");
    }

    void anOpenSceneIsClear() {
        QCOMPARE(textOf(frameOf(worldOf("{\"color\": \"#0000ff\", \"machine\": {\"enter\": [\"open('over')\"]}}"))),
                 "bbbbrg|bbbbbb");
    }

    void opacityAndFadesMix() {
        World world =
            worldOf("{\"color\": \"#0000ff\", \"players\": [{\"name\": \"p\", \"sprite\": \"pair\", \"opacity\": 0.2}],"
                    R"j("machine": {"steps": ["fade(1, 2)"]}})j");
        QCOMPARE(frameOf(world).at({}), (Color{51, 0, 204}));
        world.step();
        QCOMPARE(frameOf(world).at({5, 0}), (Color{0, 0, 127}));
        world.step();
        QCOMPARE(textOf(frameOf(world)), "......|......");
    }

    void anUnseenPlayerIsDrawnOnlyWhenAskedFor() {
        const World world = worldOf(R"({"players": [{"name": "p", "sprite": "pair", "visible": false}]})");
        Frame frame = frameOf(world);
        drawPlayer(world, world.find("p"), {-2, -1}, 1, frame);
        QCOMPARE(textOf(frame), "......|..rg..");
    }

    void aDialogueTakesTheGamesStyle() {
        const std::string scene = R"j({"machine": {"steps": ["say('Hi')"]}})j";
        const std::string style = R"("size": [40, 30], "dialogue": {"rect": [2, 2, 36, 26], )";
        const QStringList plain = textOf(frameOf(worldOf(scene, style + plainColors))).split('|');
        QCOMPARE(plain[2].left(5), "...rr");
        QCOMPARE(plain[12].left(14), "..rbbbbbgbbbgb");
        const QStringList framed = textOf(frameOf(worldOf(scene, style + R"("frame": "frame"})"))).split('|');
        QCOMPARE(framed[2], "..r" + QString(34, 'g') + "r..");
        QCOMPARE(framed[4], "..g" + QString(34, 'b') + "g..");
        QCOMPARE(framed[27], framed[2]);
    }
};

FOOTLIGHT_TEST(DrawTest)
#include "draw_test.moc"
