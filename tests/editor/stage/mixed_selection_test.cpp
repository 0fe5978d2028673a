#include "tests/editor/stage/stage_rig.h"

using namespace footlight;
using namespace footlight::test;

class MixedSelectionTest : public QObject {
    Q_OBJECT

private slots:
    void namesThatDifferAreNotShownAsNoneAndCanBeMadeSo() {
        StageRig rig(hallWith(R"({"players": [{"name": "a", "sprite": "block"}, {"name": "b"}, {"name": "c"}]})"));
        const auto shown = [&] { return rig.find<ValueEditor>("sprite").findChild<QAbstractButton*>()->text(); };
        rig.studio.selection().select(players({1, 2}));
        settle();
        QCOMPARE(shown(), "None");
        rig.studio.selection().select(players({0, 1, 2}));
        settle();
        QCOMPARE(shown(), "Mixed");
        rig.pick("sprite", "None");
        QCOMPARE(rig.at({"players", 0, "sprite"}), "");
        QCOMPARE(shown(), "None");
    }
};

FOOTLIGHT_TEST(MixedSelectionTest)
#include "mixed_selection_test.moc"
