#include "tests/editor/stage/stage_rig.h"

using namespace footlight;
using namespace footlight::test;

class CameraFormTest : public QObject {
    Q_OBJECT

private slots:
    void theInspectorSetsWhatTheStageDraws() {
        StageRig rig(hallWith("{}"));
        const Size screen = rig.canvas().layout()->world().view().size();
        const QImage before = rig.canvas().grab().toImage();
        rig.fill("zoom", "2");
        rig.fill("dead_zone_width", "40");
        QCOMPARE(rig.at({"camera"}), R"({"zoom": 2, "dead_zone_width": 40})");
        QCOMPARE(rig.canvas().layout()->world().view().size(), screen.dividedUp(2));
        QCOMPARE(rig.canvas().layout()->world().deadZone().width(), 40);
        QVERIFY(rig.canvas().grab().toImage() != before);
    }
};

FOOTLIGHT_TEST(CameraFormTest)
#include "camera_form_test.moc"
