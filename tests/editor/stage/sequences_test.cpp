#include "editor/document/rename.h"
#include "editor/stage/sequence/ease_curve.h"
#include "editor/ui/conversions.h"
#include "engine/draw/draw.h"
#include "tests/editor/stage/animator.h"

#include <QCheckBox>
#include <QSignalSpy>

using namespace footlight;
using namespace footlight::test;

namespace {

QString pictureOf(const World& world) {
    Frame frame;
    draw(world, frame);
    return toQt(frame.hash());
}

} // namespace

class SequencesTest : public QObject {
    Q_OBJECT

private slots:
    void aCartoonIsMadeByMouse() {
        Animator rig(twoBlocks());
        rig.drag({28, 158}, {-12, 158});
        rig.drag({58, 188}, {-12, 188});
        rig.choose("Sequences", "New Sequence");
        auto& seconds = *rig.find<ValueEditor>("sequence length").findChild<QLineEdit*>();
        dragIn(seconds, {20, 8}, {80, 8});
        QCOMPARE(rig.sequence().length(), 1200);
        rig.click(rig.find<QCheckBox>("sequence starts"));

        rig.scrub(240);
        rig.drag({40, 120}, {-30, 210});
        rig.drag({-12, 158}, {228, 158});
        for (const auto& [tick, speaker, words] :
             {std::tuple(300, Vec2{228, 158}, "Fine day."), {600, {228, 188}, "It will pass."}}) {
            rig.scrub(tick);
            rig.click({100, 30});
            rig.click(speaker);
            rig.click(rig.button("Say"));
            rig.enter(words);
        }
        rig.scrub(1140);
        rig.drag({100, 0}, {260, 0});
        rig.choose("Key", "Fade Out");
        QCOMPARE(placeOf(rig, 0), "-20,150");

        QVERIFY(rig.document.compilation().playable);
        World world(rig.document.game());
        const PlayerId ann = world.find("ann");
        const PlayerId bob = world.find("bob");
        // The stage shows each moment as the game does.
        const auto playTo = [&](int tick) {
            while (world.tick() < tick)
                world.step();
            rig.sequence().seek(tick);
            return pictureOf(world) == pictureOf(rig.canvas().layout()->world());
        };
        QVERIFY(playTo(120));
        QCOMPARE(world.number(ann, Property::X), 100);
        QCOMPARE(world.number(bob, Property::X), 100);
        QCOMPARE(world.property(bob, Property::Animation).text, "walk");
        QVERIFY(playTo(330));
        QVERIFY(world.dialogue() && world.dialogue()->speaker == ann);
        const double panned = world.camera().x;
        QVERIFY(playTo(630));
        QVERIFY(world.dialogue() && world.dialogue()->speaker == bob && world.camera().x > panned && panned > 0);
        QVERIFY(playTo(1170) && playTo(1200));
        QCOMPARE(world.camera().x, 160);
        QCOMPARE(rig.document.compilation().texts, (std::vector<std::string>{"Fine day.", "It will pass."}));
    }

    void wordsStayForAsLongAsTheyTakeToRead() {
        Animator rig(twoBlocks(stroll));
        rig.choose("Sequences", "intro");
        const auto ticksAfter = [&](const QString& words) {
            rig.click(rig.button("Say"));
            rig.enter(words);
            return rig.at({"sequences", "intro", "tracks", 3, "keys", 0, "ticks"});
        };
        QCOMPARE(ticksAfter(QString(42, 'a')), "240");
        QCOMPARE(ticksAfter("Hi"), "120");
        rig.dragKeys(rig.keyAt(3, 120), rig.keyAt(3, 50));
        QCOMPARE(ticksAfter(QString(42, 'a')), "50");
    }

    void theCameraAndGhostsAreSeenOutsideTheScene() {
        Animator rig(twoBlocks(R"(, "sequences": {"intro": {"tracks": [
            {"what": "camera", "keys": [{"tick": 0, "value": [200, 0]}]},
            {"player": "ann", "what": "path", "keys": [{"tick": 0, "value": [20, 150]}, {"tick": 9, "value": [-30, 150]}]}]}})"));
        rig.choose("Sequences", "intro");
        rig.click({28, 158});
        const QImage picture = rig.canvas().grab().toImage();
        const auto colorAt = [&](Vec2 point) { return picture.pixelColor(rig.canvas().toWidget(point).toPoint()); };
        QCOMPARE(colorAt({500, 100}), QColor(0x304060));
        QVERIFY(colorAt({-20, 100}) != QColor(0x304060));
        QVERIFY(colorAt({-20, 160}).green() > 0x60 && colorAt({-20, 160}).red() < 0x60);
    }

    void aWalkIsOnlyGivenToThoseWhoHaveIt() {
        Texts game = twoBlocks(R"(, "sequences": {"intro": {"length": 100}})");
        game["sprites/dog.pcx"] = sheetOf(4);
        game["sprites/dog.json"] =
            R"({"frame_size": [16, 16], "animations": {"run": {"frames": [1]}, "hop": {"frames": [2]}}})";
        Animator rig(game);
        rig.click({28, 158});
        rig.pick("sprite", "dog");
        rig.choose("Sequences", "intro");
        rig.scrub(60);
        rig.drag({10, 120}, {100, 210});
        rig.drag({58, 188}, {158, 188});
        const auto walkOf = [&](const char* player) {
            return findTrack(rig.sequence().tracks(), TrackName::of(TrackKind::Path, player))["walk"].text;
        };
        QCOMPARE(walkOf("ann"), "run");
        rig.pick("walk", "hop");
        QCOMPARE(walkOf("ann"), "hop");
        QCOMPARE(walkOf("bob"), "walk");
    }

    void pathsAreDraggedAndBent() {
        Animator rig(twoBlocks(stroll));
        rig.choose("Sequences", "intro");
        rig.click({28, 158});
        rig.drag({220, 50}, {220, 150});
        rig.drag({120, 150}, {120, 90});
        QCOMPARE(rig.keysOf(0),
                 R"([{"tick": 0, "value": [20, 150]}, {"tick": 60, "value": [220, 150], "via": [120, 90]}])");
        rig.sequence().seek(30);
        QCOMPARE(rig.canvas().layout()->position({ObjectKind::Player, 0}), (Vec2{120, 90}));
        rig.document.undo();
        QCOMPARE(rig.canvas().layout()->position({ObjectKind::Player, 0}), (Vec2{120, 150}));
    }

    void keysAreMovedStretchedCopiedAndEased() {
        Animator rig(twoBlocks(stroll));
        rig.choose("Sequences", "intro");
        const auto ticks = [&] {
            QStringList all;
            for (const CurveKey& key : curveOf(TrackView(rig.sequence().tracks()[0])))
                all << QString::number(key.tick);
            return all.join(' ');
        };
        rig.dragKeys(rig.keyAt(0, 60), rig.keyAt(0, 40));
        QCOMPARE(ticks(), "0 40");
        rig.dragKeys(rig.keyAt(0, 80), rig.keyAt(0, 0));
        rig.dragKeys(*rig.rows().stretchHandle(), {rig.rows().xOf(80), 20});
        QCOMPARE(ticks(), "0 80");
        rig.press(Qt::Key_C, Qt::ControlModifier);
        rig.scrub(120);
        rig.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(ticks(), "0 80 120 200");
        rig.dragKeys(rig.keyAt(0, 80), rig.keyAt(0, 250), Qt::ControlModifier);
        QCOMPARE(ticks(), "0 80 120 200 250");
        auto& curve = rig.find<EaseCurve>();
        dragIn(curve, curve.pointAt(0.33, 0.33), curve.pointAt(0.33, 1));
        QCOMPARE(rig.at({"sequences", "intro", "tracks", 0, "keys", 4, "ease"}), "[1, 0.67]");
        rig.rows().setFocus();
        rig.press(Qt::Key_A, Qt::ControlModifier);
        rig.press(Qt::Key_Delete);
        QCOMPARE(rig.at({"sequences", "intro", "tracks"}), "[]");
        QCOMPARE(namesOf(rig), "ann bob");
    }

    void theTracksKeepTheirKeysFromTheStage() {
        Animator rig(twoBlocks(stroll));
        rig.choose("Sequences", "intro");
        rig.click({28, 158});
        rig.dragKeys(rig.keyAt(1, 100), rig.keyAt(1, 100));
        rig.press(Qt::Key_End);
        QCOMPARE(rig.sequence().tick(), 300);
        rig.press(Qt::Key_D, Qt::ControlModifier);
        rig.press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(rig.keysOf(1), R"([{"tick": 100, "value": "beep"}, {"tick": 299, "value": "beep"}])");
        rig.press(Qt::Key_Delete);
        rig.press(Qt::Key_Home);
        QCOMPARE(rig.sequence().tick(), 0);
        QCOMPARE(rig.keysOf(1), R"([{"tick": 100, "value": "beep"}])");
        QCOMPARE(namesOf(rig), "ann bob");
    }

    void aKeyPastTheLimitIsRefused() {
        std::string keys = R"({"tick": 0, "value": "front"})";
        for (std::size_t tick = 1; tick < limits::sequenceKeys; ++tick)
            keys += R"(, {"tick": )" + std::to_string(tick) + R"(, "value": "back"})";
        Animator rig(twoBlocks(R"(, "sequences": {"intro": {"tracks": [{"player": "ann", "what": "order", "keys": [)" +
                               keys + "]}]}}"));
        rig.choose("Sequences", "intro");
        const QSignalSpy said(&rig.studio, &Studio::statusRequested);
        rig.choose("Key", "Camera Is Here");
        QCOMPARE(rig.sequence().tracks().items.size(), 1U);
        VERIFY_CONTAINS(said.constLast()[0].toString(), "limit");
    }

    void theInspectorMakesKeysOnlyWhileASequenceIsOpen() {
        Animator rig(twoBlocks(stroll));
        rig.choose("Sequences", "intro");
        rig.scrub(120);
        rig.click({58, 188});
        rig.fill("opacity", "0.5");
        QCOMPARE(rig.keysOf(3), R"([{"tick": 0, "value": 1}, {"tick": 120, "value": 0.5}])");
        rig.scrub(60);
        QCOMPARE(rig.find<ValueEditor>("opacity").value().number, 0.75);
        QCOMPARE(rig.at({"players", 1, "opacity"}), "");
        rig.click(rig.button("Close the Sequence"));
        rig.fill("opacity", "0.2");
        QCOMPARE(rig.at({"players", 1, "opacity"}), "0.2");
    }

    void aDragIsRecordedAsAFewKeys() {
        Animator rig(twoBlocks(stroll));
        rig.choose("Sequences", "intro");
        rig.click(rig.button("Record the Next Drag as a Path"));
        StageCanvas& canvas = rig.canvas();
        sendMouse(canvas, QEvent::MouseButtonPress, canvas.toWidget(Vec2{58, 188}));
        for (const Vec2 point : {Vec2{158, 188}, Vec2{158, 88}}) {
            sendMouse(canvas, QEvent::MouseMove, canvas.toWidget(point));
            // It is held there for two of the stage's frames.
            for (int frame = 0; frame < 2; ++frame) {
                const int tick = rig.sequence().tick();
                QTRY_VERIFY(rig.sequence().tick() > tick);
            }
        }
        sendMouse(canvas, QEvent::MouseButtonRelease, canvas.toWidget(Vec2{158, 88}));
        QVERIFY(!rig.sequence().isPlaying());
        const std::vector<CurveKey> path = curveOf(TrackView(rig.sequence().tracks()[3]));
        QVERIFY(path.size() >= 3 && path.size() <= 6 && std::ranges::count(path, Vec2{150, 180}, &CurveKey::value) > 0);
        QCOMPARE(path.back().value, (Vec2{150, 80}));

        std::vector<CurveKey> points;
        for (int tick = 0; tick <= 200; ++tick)
            points.push_back({tick, {1.0 * tick, std::abs(tick - 70.0) + tick % 2}});
        QCOMPARE(thinned(points, 4).size(), 3U);
        for (CurveKey& point : points)
            point.value.y = point.tick * (200 - point.tick) / 100.0;
        const std::vector<CurveKey> leap = thinned(points, 4);
        QVERIFY(leap.size() == 2 && leap[1].via == (Vec2{100, 100}));
    }

    void namesInItAreRenamed() {
        Animator rig(twoBlocks(stroll));
        rig.choose("Sequences", "intro");
        const JsonPath tracks{"sequences", "intro", "tracks"};
        for (const auto& [path, name] : {std::pair(JsonPath{0, "player"}, "eve"),
                                         {{0, "walk"}, "trot"},
                                         {{1, "keys", 0, "value"}, "boop"},
                                         {{2, "keys", 0, "value"}, "now"}}) {
            const auto thing = referenceAt(rig.document.compilation(), "scenes/hall.json", tracks / path);
            QVERIFY2(thing && renameEverywhere(rig.document, *thing, name), name);
            QCOMPARE(valueAt(rig.scene(), tracks / path).text, name);
        }
        QCOMPARE(namesOf(rig), "eve bob");
        QCOMPARE(rig.at({"machine", "cues", 0, "on"}), R"("message now")");
        rig.fill("sequence name", "opening");
        QCOMPARE(rig.at({"machine", "steps", 0}), R"j("perform('opening')")j");
        QCOMPARE(rig.sequence().name(), "opening");
        QVERIFY(rig.document.compilation().playable);
    }

    void variablesAndPartsInItAreRenamed() {
        Texts game = twoBlocks(R"(, "vars": {"gold": 1}, "sequences": {"intro": {"tracks": [
            {"what": "say", "keys": [{"tick": 0, "value": "I have {scene.gold}"}]},
            {"player": "ann", "what": "animation", "keys": [{"tick": 0, "value": "walk"}]},
            {"player": "bob", "what": "sprite", "keys": [{"tick": 0, "value": "block"}]}]}})");
        game["roles/guard.json"] =
            R"({"parts": [{"name": "arm"}], "sequences": {"wave": {"tracks": [{"player": "arm", "what": "angle"}]}}})";
        Animator rig(game);
        const auto rename = [&](const std::string& file, const JsonPath& path, const char* name) {
            const auto thing = referenceAt(rig.document.compilation(), file, path);
            return thing && renameEverywhere(rig.document, *thing, name);
        };
        QVERIFY(rename("scenes/hall.json", {"vars", "gold"}, "coins"));
        QVERIFY(rename("sprites/block.json", {"animations", "walk"}, "trot"));
        QVERIFY(rename("scenes/hall.json", {"players", 0, "sprite"}, "brick"));
        QVERIFY(rename("roles/guard.json", {"parts", 0, "name"}, "limb"));
        QCOMPARE(rig.keysOf(0), R"([{"tick": 0, "value": "I have {scene.coins}"}])");
        QCOMPARE(rig.keysOf(1), R"([{"tick": 0, "value": "trot"}])");
        QCOMPARE(rig.keysOf(2), R"([{"tick": 0, "value": "brick"}])");
        QCOMPARE(rig.document.json("roles/guard.json")["sequences"]["wave"]["tracks"][0]["player"].text, "limb");
        QVERIFY(rig.document.compilation().playable);
    }

    void aRolesPartsAreAnimatedAndTheSequenceIsDeleted() {
        Texts game = twoBlocks();
        game["roles/guard.json"] = R"({"parts": [{"name": "arm", "sprite": "block", "frame": 1, "x": 4}]})";
        Animator rig(game);
        rig.studio.navigation().open({FileKind::Role, "guard"}, ViewId::Parts);
        settle();
        rig.choose("Sequences", "New Sequence");
        rig.scrub(60);
        rig.drag({12, 8}, {2, 14});
        QCOMPARE(toQt(toJsonText(rig.sequence().tracks()[0]["keys"])),
                 R"([{"tick": 0, "value": [4, 0]}, {"tick": 60, "value": [-6, 6]}])");
        QCOMPARE(rig.canvas().layout()->position({ObjectKind::Player, 0}), (Vec2{-6, 6}));
        rig.press(Qt::Key_Escape);
        rig.fill("opacity", "0.5");
        QCOMPARE(toQt(toJsonText(rig.sequence().tracks()[1])),
                 R"({"what": "opacity", "keys": [{"tick": 0, "value": 1}, {"tick": 60, "value": 0.5}]})");
        rig.click(rig.button("Delete the Sequence"));
        QVERIFY(!rig.document.json("roles/guard.json")["sequences"]);
    }
};

FOOTLIGHT_TEST(SequencesTest)
#include "sequences_test.moc"
