// What is dragged on the stage while a sequence is open.

#include "tests/editor/stage/animator.h"

using namespace footlight;
using namespace footlight::test;

class PosingTest : public QObject {
    Q_OBJECT

private slots:
    void theFrameOfAZoomedCameraIsItsView() {
        Animator rig(twoBlocks(R"(, "camera": {"zoom": 2})"));
        rig.choose("Sequences", "New Sequence");
        rig.scrub(60);
        // By its right edge, to just short of the scene's corner.
        rig.drag({160, 60}, {478, 178});
        QCOMPARE(rig.keysOf(0), R"([{"tick": 0, "value": [0, 0]}, {"tick": 60, "value": [320, 120]}])");
        rig.press(Qt::Key_Delete);
        QCOMPARE(rig.keysOf(0), R"([{"tick": 0, "value": [0, 0]}])");
    }

    void aGhostIsDraggedByItsBody() {
        Animator rig(twoBlocks(stroll));
        rig.choose("Sequences", "intro");
        rig.click({30, 160});
        rig.drag({232, 62}, {212, 102});
        QCOMPARE(rig.keysOf(0), R"([{"tick": 0, "value": [20, 150]}, {"tick": 60, "value": [200, 90]}])");
    }

    void aPlayerIsTurnedAndScaledByItsHandles() {
        Animator rig(twoBlocks(stroll));
        rig.choose("Sequences", "intro");
        rig.scrub(120);
        rig.click({60, 190});
        StageCanvas& canvas = rig.canvas();
        const QPointF origin = canvas.toWidget(Vec2{50, 180});
        const QPointF corner = canvas.toWidget(Vec2{66, 196}) + QPointF(7, 7);
        dragIn(canvas, corner, origin + (corner - origin) * 2);
        QCOMPARE(rig.keysOf(3), R"([{"tick": 0, "value": 1}, {"tick": 120, "value": 2}])");
        // A quarter to the left, which must not become three quarters to the right.
        const QPointF arm = canvas.toWidget(Vec2{66, 180}) - QPointF(0, 20) - origin;
        dragIn(canvas, origin + arm, origin + QPointF(arm.y(), -arm.x()));
        QCOMPARE(rig.keysOf(4), R"([{"tick": 0, "value": 0}, {"tick": 120, "value": -90}])");
        rig.press(Qt::Key_Z, Qt::ShiftModifier);
        QCOMPARE(rig.keysOf(4), R"([{"tick": 0, "value": 0}, {"tick": 120, "value": -180}])");
        const QString placed = rig.at({"players"});
        run(rig, "stage.align_left");
        QCOMPARE(rig.at({"players"}), placed);
        QVERIFY(!placed.contains("angle") && !placed.contains("scale"));
    }

    void playersAreSelectedByABandAndByAClick() {
        Animator rig(twoBlocks(stroll));
        rig.choose("Sequences", "intro");
        rig.drag({100, 220}, {15, 140});
        QCOMPARE(rig.canvas().selection(), players({0, 1}));
        rig.click({60, 190});
        QCOMPARE(rig.canvas().selection(), players({1}));
        rig.dragKeys(rig.keyAt(0, 60), rig.keyAt(0, 60));
        QCOMPARE(rig.canvas().selection(), players({0}));
    }

    void aLaterFlipLeavesTheWalkAlone() {
        Animator rig(twoBlocks());
        rig.choose("Sequences", "New Sequence");
        rig.scrub(60);
        rig.drag({60, 190}, {30, 220});
        rig.scrub(120);
        run(rig, "stage.flip_x");
        rig.scrub(30);
        const World& world = rig.canvas().layout()->world();
        QCOMPARE(world.number(world.find("bob"), Property::FlipX), 1);
    }

    void fadesLastASecond() {
        Animator rig(twoBlocks());
        rig.choose("Sequences", "New Sequence");
        rig.scrub(60);
        rig.choose("Key", "Fade In");
        rig.scrub(240);
        rig.choose("Key", "Fade Out");
        QStringList darkness;
        for (const int tick : {0, 60, 90, 200, 270, 300}) {
            rig.scrub(tick);
            darkness << QString::number(rig.sequence().valueNow(TrackName::of(TrackKind::Fade)).number);
        }
        QCOMPARE(darkness.join(' '), "1 1 0.5 0 0.5 1");
    }
};

FOOTLIGHT_TEST(PosingTest)
#include "posing_test.moc"
