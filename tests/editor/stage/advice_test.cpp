#include "editor/stage/advice/advice_card.h"
#include "editor/stage/advice/floor_advice.h"
#include "editor/stage/advice/sharing_advice.h"
#include "editor/ui/conversions.h"
#include "engine/sim/replay.h"
#include "tests/editor/stage/stage_rig.h"

#include <QLabel>

using namespace footlight;
using namespace footlight::test;

namespace {

#ifndef Q_MOC_RUN // moc cannot read raw strings.
const std::string hero = R"({"name": "hero", "sprite": "block", "frame": 1, "x": 40, "y": 80, "gravity": 0.5)";
const std::string blockedHero = hero + R"(, "blocked": true})";
const std::string plank =
    R"({"name": "plank", "shape": "box", "width": 200, "height": 8, "color": "#ffffff", "y": 100)";
const std::string walker = R"({"name": "walker", "sprite": "block", "frame": 1, "vx": 2)";
const std::string coin = R"({"name": "coin", "sprite": "block", "frame": 2, "x": 40)";
const std::string secondCoin = R"({"name": "coin2", "sprite": "block", "frame": 2, "x": 100)";
const std::string vanishes = R"j(, "machine": {"cues": [{"on": "hit walker", "do": ["coin.remove()"]}]}})j";
const std::string collects = R"j(, "machine": {"cues": [{"on": "hit coin", "do": ["coin.remove()"]}]}})j";
const std::string isSteered = R"j(, "machine": {"cues": [{"on": "press space", "do": ["vy = -4"]}]}})j";
const std::string hovers = R"j(, "blocked": true, "machine": {"update": ["vy = 0", "y = 80"]}})j";
const std::string blocks = R"({"name": "b1", "sprite": "block", "frame": 3, "x": 40, "y": 100},
                              {"name": "b2", "sprite": "block", "frame": 3, "x": 56, "y": 100})";
const std::string tiles = R"({"name": "map", "sprite": "block", "y": 100, "tiles": [[3, 3, 3, 3, 3]]})";
const std::string lowWall = R"(, "walls": [[0, 200, 320, 8]])";
const std::string nearWall = R"(, "walls": [[0, 100, 320, 8]])";
#endif

QString sceneOf(std::initializer_list<std::string> players, const std::string& more = {}) {
    QStringList list;
    for (const std::string& player : players)
        list << toQt(player);
    return "{\"players\": [" + list.join(", ") + ']' + toQt(more) + '}';
}

/// Empty if the card is silent.
QString adviceIn(StageRig& rig) {
    const AdviceCard* card = rig.bench.findChild<AdviceCard*>();
    waitUntil([&] { return card->isCurrent(); }, "the advice");
    require(rig.document.isPlayable(), toQt(rig.document.text("scenes/hall.json")));
    return card->isVisible() ? card->findChild<QLabel*>("advice")->text() : QString();
}

double after(StageRig& rig, int ticks, std::string_view code) {
    World world(rig.document.game());
    while (world.tick() < ticks && world.status() == World::Status::Playing)
        world.step();
    return valueOf(evaluate(world, code)).number;
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void oneClickMendsIt_data() {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QString>("said");
        QTest::addColumn<QString>("remedy");
        QTest::addColumn<QString>("measure");
        QTest::addColumn<int>("mended");
        const QString solid = "Make It Solid";
        const QString share = "Share the Rules";
        const QString feet = "hero.bottom";
        const QString coins = "count('coin') + count('coin2')";
        QTest::newRow("shape") << sceneOf({plank + "}", blockedHero}) << "through 'plank'" << solid << feet << 100;
        QTest::newRow("tiles") << sceneOf({tiles, blockedHero}) << "through 'map'" << solid << feet << 100;
        QTest::newRow("blocks") << sceneOf({blocks, blockedHero}) << "through 'b1'" << solid
                                << "hero.bottom + count('b2')" << 101;
        QTest::newRow("platform") << sceneOf({plank + "}", blockedHero}, lowWall) << "'plank'" << solid << feet << 100;
        QTest::newRow("neither") << sceneOf({plank + "}", hero + "}"}) << "'plank'" << solid << feet << 100;
        QTest::newRow("unblocked") << sceneOf({hero + "}"}, nearWall) << "Blocked" << "Turn Blocked On" << feet << 100;
        QTest::newRow("nothing") << sceneOf({blockedHero}) << "nothing under it" << "Add a Floor" << feet << 96;
        QTest::newRow("its rule") << sceneOf({walker + "}", coin + vanishes, secondCoin + "}"})
                                  << "'coin2' looks like 'coin'" << share << coins << 0;
        QTest::newRow("another's rule") << sceneOf({walker + collects, coin + "}", secondCoin + "}"})
                                        << "'coin2' looks like 'coin'" << share << coins << 0;
    }

    void oneClickMendsIt() {
        QFETCH(QString, scene);
        QFETCH(QString, said);
        QFETCH(QString, remedy);
        QFETCH(QString, measure);
        QFETCH(int, mended);
        StageRig rig(hallWith(scene.toStdString()));
        VERIFY_CONTAINS(adviceIn(rig), said);
        QVERIFY(after(rig, 90, measure.toStdString()) != mended);
        clickButton(&rig.bench, remedy);
        QCOMPARE(adviceIn(rig), "");
        QCOMPARE(after(rig, 90, measure.toStdString()), mended);
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!rig.document.isModified());
        VERIFY_CONTAINS(adviceIn(rig), said);
    }

    void aLaterCopyJoinsTheRoleAndKeepsItsLooks() {
        const std::string flipped = coin + ", \"flip_x\": true" + vanishes;
        StageRig rig(hallWith(sceneOf({walker + "}", flipped, secondCoin + "}"}).toStdString()));
        adviceIn(rig);
        clickButton(&rig.bench, "Share the Rules");
        QCOMPARE(rig.at({"players", 2, "flip_x"}), "false");
        rig.drop({FileKind::Sprite, "block"}, {200, 8});
        rig.fill("frame", "2");
        VERIFY_CONTAINS(adviceIn(rig), "'block' looks like 'coin'");
        clickButton(&rig.bench, "Share the Rules");
        QCOMPARE(rig.at({"players", 3, "role"}), "\"coin\"");
        QCOMPARE(after(rig, 120, "count('coin')"), 0);
    }

    void whatIsMeantSoIsNotSaidAgain() {
        StageRig rig(hallWith(sceneOf({blockedHero}).toStdString()));
        QVERIFY(!adviceIn(rig).isEmpty());
        clickButton(&rig.bench, "It Is Meant So");
        QCOMPARE(adviceIn(rig), "");
        StageRig later(textsOf(rig.document.files()));
        QCOMPARE(adviceIn(later), "");
    }

    void aSoundSceneHearsNothing_data() {
        QTest::addColumn<QString>("scene");
        QTest::newRow("lands") << sceneOf({blockedHero}, lowWall);
        QTest::newRow("leaf") << sceneOf({hero + "}"}, lowWall);
        QTest::newRow("held up by cues") << sceneOf({plank + "}", hero + hovers});
        QTest::newRow("a hero's lives") << sceneOf({coin + isSteered, secondCoin + "}"});
        QTest::newRow("pinned icon") << sceneOf({walker + "}", coin + vanishes, secondCoin + ", \"parallax\": 0}"});
        QTest::newRow("no rules at all") << sceneOf({coin + "}", secondCoin + "}"});
    }

    void aSoundSceneHearsNothing() {
        QFETCH(QString, scene);
        StageRig rig(hallWith(scene.toStdString()));
        QCOMPARE(adviceIn(rig), "");
    }

    void noSampleIsAdvised() {
        int scenes = 0;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / "samples")) {
            if (entry.path().filename() != "game.json")
                continue;
            const std::unique_ptr<Document> document = valueOf(Document::open(entry.path()));
            const SharedGame game = document->game();
            for (const Item& scene : game->project.items(FileKind::Scene)) {
                const SceneLayout layout(game, game->findScene(scene.name));
                for (const auto& advice : {adviseOnFalls(layout, findFalls(game, game->findScene(scene.name))),
                                           adviseOnSharing(layout, document->compilation())})
                    QVERIFY2(!advice, advice ? qPrintable(toQt(entry.path()) + ": " + advice->text) : "");
                ++scenes;
            }
        }
        QVERIFY(scenes > 15);
    }
};

FOOTLIGHT_TEST(AdviceTest)
#include "advice_test.moc"
