#include "editor/cues/form/row.h"
#include "tests/editor/cues/desk.h"

using namespace footlight;
using namespace footlight::test;

class RunningStepTest : public QObject {
    Q_OBJECT

private slots:
    void theFormLightsTheStepThatIsRunning() {
        Desk desk(R"j({"machine": {"steps": ["wait(2)", "tween('x', 9, 5)"]}})j");
        World world(desk.document.game());
        const auto litAt = [&](int tick) {
            while (world.tick() < tick)
                world.step();
            desk.studio.debugging().setLiveWorld(&world);
            QStringList lit;
            for (const FormRow* row : desk.workspace().findChildren<FormRow*>()) {
                if (row->isRunning())
                    lit << row->accessibleName();
            }
            desk.studio.debugging().setLiveWorld(nullptr);
            return lit.join(' ');
        };
        QCOMPARE(litAt(1), "Wait 2 ticks");
        QCOMPARE(litAt(3), "Change X smoothly to 9 in 5 ticks");
        QCOMPARE(litAt(9), "");
    }

    void theFormOffersToPerformASequence() {
        Desk desk(R"j({"sequences": {"wave": {}}, "machine": {"steps": ["wait(2)"]}})j");
        desk.control("wait(2)").setFocus();
        desk.enter("perform");
        QVERIFY2(desk.machine().contains("perform('wave')"), qPrintable(desk.machine()));
    }
};

FOOTLIGHT_TEST(RunningStepTest)
#include "running_step_test.moc"
