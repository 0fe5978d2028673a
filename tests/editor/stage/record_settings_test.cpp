#include "editor/ui/values/structure_tree.h"
#include "tests/editor/stage/stage_rig.h"

using namespace footlight;
using namespace footlight::test;

class RecordSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlayerOverridesTheRecordOfItsRole() {
        StageRig rig({{"game.json", R"({"format": 1, "start": "hall"})"},
                      {"roles/foe.json", R"({"text": "FOE", "vars": {"stats": {"hp": 3, "speed": 2}}})"},
                      {"scenes/hall.json", R"({"players": [{"role": "foe", "vars": {"stats": {"hp": 9}}}]})"}});
        press(&rig.bench, "Ctrl+A");
        settle();
        click(find<ValueEditor>(&rig.bench, "stats")->focusProxy());
        auto* tree = find<StructureTree>(&rig.bench);
        QCOMPARE(tree->topLevelItem(0)->text(StructureTree::ValueColumn), "hp: 9, speed: 2");
        press(tree, "Down");
        type(tree, "7\n5\n");
        QCOMPARE(rig.at({"players", 0, "vars", "stats"}), R"({"hp": 7, "speed": 5})");
        press(tree, "Ctrl+Z");
        settle();
        QCOMPARE(tree->topLevelItem(0)->text(StructureTree::ValueColumn), "hp: 7, speed: 2");
    }
};

FOOTLIGHT_TEST(RecordSettingsTest)
#include "record_settings_test.moc"
