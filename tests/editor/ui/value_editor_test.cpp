#include "editor/document/document.h"
#include "editor/ui/conversions.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/values/key_editor.h"
#include "editor/ui/values/variables_table.h"
#include "engine/audio/tune.h"
#include "tests/support/games.h"
#include "tests/support/user.h"

#include <QLineEdit>
#include <QMimeData>
#include <QTranslator>

using namespace footlight;
using namespace footlight::test;

namespace {

struct Desk {
    Document document{filesOf({{"game.json", R"({"format": 1, "start": "hall", "vars": {"gold": 5}})"},
                               {"scenes/cellar.json", "{}"},
                               {"scenes/hall.json", R"({"machine": {"enter": ["game.gold += 1"]}})"}})};
    Studio studio{document};
    std::unique_ptr<ValueEditor> editor;
    QStringList edits;
    int endings = 0;

    ValueEditor* show(ValueEditor* made, const char* value) {
        editor.reset(made);
        editor->setValue(parseJson(value).value_or(Json()));
        QObject::connect(made, &ValueEditor::edited, [this](const Json& edited) {
            edits.append(edited.kind == Json::Kind::Missing ? "none" : toQt(toJsonText(edited)));
        });
        QObject::connect(made, &ValueEditor::finished, [this] { ++endings; });
        editor->show();
        return made;
    }

    ValueEditor* show(const char* object, const char* key, const char* value) {
        return show(makeValueEditor(studio, *objectSchema(object).field(key)->schema), value);
    }
};

} // namespace

class ValueEditorTest : public QObject {
    Q_OBJECT

private slots:
    void eachPropertyAndChoiceHasALabelToTranslate() {
        struct Marker : QTranslator {
            bool isEmpty() const override { return false; }
            QString translate(const char*, const char*, const char*, int) const override { return "translated"; }
        } marker;
        QCoreApplication::installTranslator(&marker);
        QCOMPARE(labelOfKey("no_such_key"), "No such key");
        for (const char* object : {"player", "portal", "zone"}) {
            for (const Field& field : objectSchema(object).fields)
                QVERIFY2(field.key == "editor" || labelOfKey(field.key) == "translated", qPrintable(toQt(field.key)));
        }
        for (const Schema* object : objectSchemas()) {
            for (const Field& field : object->fields) {
                // The names of notes are not words.
                if (std::ranges::equal(field.schema->choices, Tune::keyNames))
                    continue;
                for (const std::string_view word : field.schema->choices)
                    QVERIFY2(labelOfChoice(word) == "translated", qPrintable(toQt(word)));
            }
        }
    }

    void aLocaleIsNamedAsItsSpeakersWriteIt() {
        QCOMPARE(labelOfLocale("de"), "Deutsch (de)");
        QCOMPARE(labelOfLocale("pt-BR"), "Português (pt-BR)");
        QCOMPARE(labelOfLocale("pirate"), "pirate");
    }

    void typing_data() {
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QStringList>("edits");
        const auto row = [](const char* key, const char* typed, const QStringList& edits) {
            QTest::addRow("%s: %s", key, typed) << QByteArray(key) << QString(typed) << edits;
        };
        row("x", "12.5", {"12.5"});
        row("x", " -0,25 ", {"-0.25"});
        row("x", "twelve", {});
        row("x", "nan", {});
        row("x", "", {"none"});
        row("opacity", "7", {"1"});
        row("frame", "2.6", {"3"});
        row("color", "FF8800", {"\"#ff8800\""});
        row("color", "#ff88", {});
        row("text", "Olá {x}", {"\"Olá {x}\""});
        row("tags", "foe, , flying", {R"(["foe", "flying"])"});
        row("tiles", "[[0, 1]]", {"[[0, 1]]"});
        row("tiles", "[[0, ", {});
        row("tiles", "[\"a\"]", {});
    }

    void typing() {
        QFETCH(const QByteArray, key);
        QFETCH(const QString, typed);
        Desk desk;
        fillIn(desk.show("player", key.data(), "0"), typed);
        QTEST(desk.edits, "edits");
    }

    void aDragIsManyEditsAndOneEnding() {
        Desk desk;
        QWidget* field = desk.show("player", "gravity", "0.1")->focusProxy();
        drag(field, {10, 10}, {18, 10});
        QCOMPARE(desk.edits, (QStringList{"0.3", "0.5"}));
        QCOMPARE(desk.endings, 1);
        press(field, "Up, Shift+Down");
        QCOMPARE(desk.edits.last(), "-0.4");
    }

    void showingAValueEditsNothing() {
        Desk desk;
        for (const Schema* object : objectSchemas()) {
            for (const Field& field : object->fields) {
                for (const char* value : {"null", "3", "\"a\"", "[1]", "{\"a\": [true]}"})
                    desk.show(makeValueEditor(desk.studio, *field.schema), "")->setValue(*parseJson(value));
            }
        }
        QCOMPARE(desk.edits, QStringList());
    }

    void aSizeWaitsForBothParts() {
        Desk desk;
        ValueEditor* editor = desk.show("scene", "size", "");
        fillIn(find(editor, "w"), "640");
        QCOMPARE(desk.edits, QStringList());
        fillIn(find(editor, "h"), "200");
        QCOMPARE(desk.edits, QStringList{"[640, 200]"});
    }

    void aNameIsSearchedForOrDropped() {
        Desk desk;
        ValueEditor* editor = desk.show("portal", "to", "");
        click(editor->focusProxy());
        type(editor, "LLA\n");
        const std::vector<ItemRef> hall{{FileKind::Scene, "hall"}};
        drop(editor, {5, 5}, std::unique_ptr<QMimeData>(toMimeData(hall)).get());
        click(editor->focusProxy());
        type(editor, "none\n");
        QCOMPARE(desk.edits, (QStringList{"\"cellar\"", "\"hall\"", "none"}));
    }

    void anEmptiedListKeepsItsType() {
        Desk desk;
        ValueEditor* editor = desk.show(makeLiteralEditor(desk.studio, {Type::Base::Number, 2}), "[[1, 2]]");
        click(editor->focusProxy());
        press(editor, "Down, Del");
        QCOMPARE(desk.edits, QStringList{R"({"list": {"list": "number"}})"});
    }

    void aKeyIsPressedToChooseIt() {
        Desk desk;
        ValueEditor* editor = desk.show(new KeyEditor, "");
        for (const char* key : {"Tab", "Esc", "F5", "Q"}) {
            click(editor->focusProxy());
            press(editor, key);
        }
        QCOMPARE(desk.edits.join(' ').remove('"'), "tab escape f5 q");
    }

    void keysGoByTheirPosition() {
        const auto nameAt = [](int scanCode) {
            return nameOf(keyOf({QEvent::KeyPress, u'Ж', {}, static_cast<quint32>(scanCode), 0, 0}));
        };
        std::string rows;
        for (const auto& [first, count] : {std::pair{10, 10}, {24, 10}, {38, 9}, {52, 7}}) {
            for (int code = first; code < first + count; ++code)
                rows += nameAt(code);
        }
        QCOMPARE(rows, "1234567890qwertyuiopasdfghjklzxcvbnm");
        QCOMPARE(nameAt(62), "right_shift");
        QCOMPARE(nameAt(105), "right_ctrl");
        QCOMPARE(nameAt(79), "keypad_7");
        for (const KeyInfo& info : keys()) {
            if (info.key < Key::PointerLeft)
                QCOMPARE(nameAt(static_cast<int>(info.linuxCode) + 8), info.name);
        }
    }

    void variablesAreAddedSetRenamedAndRemoved() {
        Desk desk;
        VariablesTable table(desk.studio);
        table.bind("game.json", {"vars"});
        table.show();
        const auto variables = [&] { return toQt(toJsonText(desk.document.json("game.json")["vars"])); };
        fillIn(find<QLineEdit>(&table, "Variable name"), "coins");
        VERIFY_CONTAINS(toQt(desk.document.text("scenes/hall.json")), "game.coins += 1");
        drag(find<ValueEditor>(&table, "coins")->focusProxy(), {10, 10}, {50, 10});
        QCOMPARE(desk.document.undoStack().count(), 2);
        clickButton(&table, "Add Variable");
        chooseFromOpenMenu("Text");
        type(&table, "motto\n");
        press(&table, "Tab");
        type(&table, "Onward\n");
        QCOMPARE(variables(), R"({"coins": 7, "motto": "Onward"})");
        clickButton(&table, "Find uses, or remove");
        withDialog([] { chooseFromOpenMenu("Remove"); }, [](QWidget* dialog) { clickButton(dialog, "Delete Anyway"); });
        QCOMPARE(variables(), R"({"motto": "Onward"})");
    }
};

FOOTLIGHT_TEST(ValueEditorTest)
#include "value_editor_test.moc"
