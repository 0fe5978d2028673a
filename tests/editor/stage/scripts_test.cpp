#include "tests/editor/stage/scenes.h"
#include "tests/editor/stage/stage_rig.h"

using namespace footlight;
using namespace footlight::test;

/// Names and keyboards that are not plain English.
class ScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void itemsOfAnyNameAreStaged_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("player");
        QTest::newRow("spaces") << "old stone wall" << "old_stone_wall";
        QTest::newRow("brackets") << "[big] {key} (2)" << "big_key_2";
        QTest::newRow("quotes") << "Ann's “door”" << "Ann_s_door";
        QTest::newRow("accents") << "héros" << "héros";
        QTest::newRow("Cyrillic") << "ключ от двери" << "ключ_от_двери";
        QTest::newRow("CJK") << "勇者" << "勇者";
        QTest::newRow("a digit first") << "1up" << "_1up";
        QTest::newRow("no letters") << "% & #" << "player";
    }

    void itemsOfAnyNameAreStaged() {
        QFETCH(const QString, name);
        QFETCH(const QString, player);
        const std::string stem = name.toStdString();
        Texts game = hallWith("{}");
        game["sprites/" + stem + ".pcx"] = sheetOf(1);
        game["scenes/" + stem + ".json"] = "{}";
        StageRig rig(game, stem);
        rig.press(Qt::Key_A);
        rig.enter(name);
        QCOMPARE(namesOf(rig), player);
        rig.click(rig.find<QAbstractButton>("open role"));
        rig.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(rig.canvas().layout()->sprite(1)->name, stem);
        rig.press(Qt::Key_O);
        rig.drag({290, 100}, {310, 160});
        rig.pick("to", "hall");
        rig.click(rig.find<QAbstractButton>("way back"));
        QCOMPARE(rig.document.json("scenes/hall.json")["portals"][0]["to"].text, stem);
        QVERIFY(rig.document.isPlayable());
    }

    void aFontsNameIsNotTakenForMarkup() {
        Texts game = hallWith("{}");
        game["fonts/Sans[wght].ttf"] = "";
        StageRig rig(game);
        rig.drop({FileKind::Font, "Sans[wght]"}, {50, 50});
        QCOMPARE(rig.at({"players", 0, "text"}) + rig.at({"players", 0, "font"}), "\"Text\"\"Sans[wght]\"");
    }

    void aPlayerTakesANameInAnyScriptOrSaysWhyNot() {
        StageRig rig(hallWith(leverAndGate));
        QString refusal;
        connect(&rig.studio, &Studio::statusRequested, this, [&](const QString& text) { refusal = text; });
        rig.click({205, 205});
        for (const QString name : {"horloge_é", "часы", "時計"}) {
            rig.fill("name", name);
            VERIFY_CONTAINS(rig.at({"players", 1, "machine"}), "gate.x = " + name + ".x");
            QVERIFY(rig.document.isPlayable());
        }
        for (const QString name : {"big clock", "clock[1]", "o'clock"}) {
            refusal.clear();
            rig.fill("name", name);
            VERIFY_CONTAINS(refusal, "letters");
            QCOMPARE(namesOf(rig), "gate lever 時計");
        }
    }

    void aHalfTypedNameOutlastsAChangeThatMovesItsPlayer() {
        StageRig rig(hallWith(leverAndGate));
        rig.click({205, 205});
        auto* name = find<QLineEdit>(&rig.bench, "name");
        test::click(name);
        press(&rig.bench, "Ctrl+A");
        type(&rig.bench, "half");
        Edit edit(rig.document, "From elsewhere");
        edit.insert("scenes/hall.json", {"players"}, 0, Json::object().set("name", Json::ofText("first")));
        valueOf(edit.commit());
        settle();
        type(&rig.bench, "way");
        press(&rig.bench, "Return");
        QCOMPARE(namesOf(rig), "first gate lever halfway");
    }

    void shortcutsWorkOnARussianLayout() {
        StageRig rig(hallWith(threeBlocks));
        const auto press = [&](char16_t letter, int x11Code) {
            QKeyEvent event(QEvent::KeyPress, letter, {}, x11Code, 0, 0, QChar(letter).toLower());
            QApplication::sendEvent(rig.focus(), &event);
            settle();
        };
        const std::array<std::tuple<char16_t, int, QString>, 11> tools{{{u'Е', 28, "text"},
                                                                        {u'Д', 46, "path"},
                                                                        {u'Ц', 25, "walk_behind"},
                                                                        {u'Щ', 32, "portal"},
                                                                        {u'К', 27, "wall"},
                                                                        {u'С', 54, "zone"},
                                                                        {u'И', 56, "stamp"},
                                                                        {u'З', 33, "tile_rectangle"},
                                                                        {u'А', 41, "tile_fill"},
                                                                        {u'У', 26, "tile_erase"},
                                                                        {u'Ы', 39, "select"}}};
        for (const auto& [letter, code, tool] : tools) {
            press(letter, code);
            QVERIFY2(rig.studio.actions().find("stage." + tool)->isChecked(), qPrintable(tool));
        }
        rig.click({125, 105});
        press(u'Ч', 53);
        press(u'Я', 52);
        press(u'Ъ', 35);
        QCOMPARE(rig.at({"players", 2, "flip_x"}) + ' ' + rig.at({"players", 2, "angle"}) + ' ' +
                     rig.at({"players", 2, "scale"}),
                 "true 90 2");
    }
};

FOOTLIGHT_TEST(ScriptsTest)
#include "scripts_test.moc"
