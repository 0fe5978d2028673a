#include "tests/editor/stage/stage_rig.h"

using namespace footlight;
using namespace footlight::test;

class ReadyMadeRolesTest : public QObject {
    Q_OBJECT

private slots:
    void addPlayerPlacesASliderInOneStep() {
        const Texts before{{"game.json", R"({"format": 1, "start": "hall"})"}, {"scenes/hall.json", "{}"}};
        StageRig rig(before);
        press(&rig.bench, "A");
        type(&rig.bench, "slider\n");
        QCOMPARE(rig.document.json("scenes/hall.json")["players"][0]["role"].text, "menu_slider");
        QVERIFY(rig.document.isPlayable());
        press(&rig.bench, "Ctrl+Z");
        QCOMPARE(textsOf(rig.document.files()), before);
    }
};

FOOTLIGHT_TEST(ReadyMadeRolesTest)
#include "ready_made_roles_test.moc"
