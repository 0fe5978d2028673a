#include "editor/cues/text/json_help.h"
#include "editor/cues/text/typing_place.h"
#include "tests/editor/cues/desk.h"

#include <QTemporaryDir>

using namespace footlight;
using namespace footlight::test;

namespace {

void placeCursorAfter(Desk& desk, const QString& text) {
    desk.press(Qt::Key_2, Qt::ControlModifier);
    QTextCursor cursor = desk.text().textCursor();
    cursor.setPosition(static_cast<int>(desk.text().toPlainText().indexOf(text) + text.size()));
    desk.text().setTextCursor(cursor);
}

} // namespace

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void typingTouchesNoOtherByte() {
        const std::string head = "\xEF\xBB\xBF{\r\n\t\"note\": \"😀 é\u00A0\u2029 \xFF\",\r\n\t\"x\": 1";
        Desk desk(head + "\r\n}\r\n");
        placeCursorAfter(desk, "\"x\": 1");
        desk.type("2,");
        desk.press(Qt::Key_Return);
        desk.type("\"y\": 3");
        QCOMPARE(desk.document.text(heroFile), head + "2,\r\n\t\"y\": 3\r\n}\r\n");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.document.text(heroFile), head + "2,\r\n}\r\n");
        QVERIFY(desk.text().toPlainText().endsWith("12,\n}\n"));
    }

    void brokenTextIsKeptAndTheDiagramSaysSo() {
        Desk desk(R"({"machine": {"states": [{"name": "a"}]}})");
        placeCursorAfter(desk, "\"a\"}");
        desk.type(", oops");
        const std::string broken(desk.document.text(heroFile));
        QCOMPARE(desk.text().problems().size(), 1);
        desk.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(desk.chart().find("a"));
        QVERIFY(std::ranges::any_of(desk.workspace().findChildren<QLabel*>(), [](QLabel* label) {
            return label->isVisible() && label->text().contains("last good version");
        }));
        desk.doubleClick({-30, -30});
        QCOMPARE(desk.document.text(heroFile), broken);

        const QTemporaryDir folder;
        valueOf(desk.document.saveAs(folder.path().toStdString()));
        QCOMPARE(valueOf(Document::open(folder.path().toStdString()))->text(heroFile), broken);
    }

    void errorsAreUnderlinedAsOneTypes() {
        Desk desk(R"~({"note": "é", "machine": {"enter": ["play('thud')"]}})~");
        placeCursorAfter(desk, "thud");
        desk.type("s");
        const CodeEdit::Problem problem = desk.text().problems().at(0);
        VERIFY_CONTAINS(desk.text().toPlainText().sliced(problem.begin, problem.end - problem.begin), "thuds");
        VERIFY_CONTAINS(desk.text().helpAt(problem.begin + 1), "did you mean 'thud'");
        desk.press(Qt::Key_Backspace);
        QVERIFY(desk.text().problems().empty());
    }

    void aCueIsWrittenByCompletion() {
        Desk desk(R"({"machine": {"states": [{"name": "far away"}], "cues": []}})");
        placeCursorAfter(desk, "\"cues\": [");
        for (const char* keys : {"{\"on", "pre", "ju", "\", \"do", "\"pla", "'"}) {
            desk.type(keys);
            desk.press(Qt::Key_Tab);
        }
        desk.press(Qt::Key_Right);
        desk.type("\"], \"to");
        desk.press(Qt::Key_Tab);
        desk.press(Qt::Key_Tab);
        VERIFY_CONTAINS(desk.text().toPlainText(),
                        R"~("cues": [{"on": "press jump", "do": ["play('thud')"], "to": "far away"}]}})~");
    }

    // A backtick stands for a double quote, since moc cannot read an odd number of them in a raw string.
    void completionKnowsItsPlace_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("first");
        QTest::newRow("key") << "{`gra" << "gravity";
        QTest::newRow("key of a block") << "{`machine`: {`enter`: [{`each`: `l`, `d" << "do";
        QTest::newRow("asset") << "{`sprite`: `" << "dino";
        QTest::newRow("choice") << "{`align`: `c" << "center";
        QTest::newRow("boolean") << "{`visible`: f" << "false";
        QTest::newRow("variable") << "{`machine`: {`enter`: [`x = ju" << "jumps";
        QTest::newRow("inserted") << "{`text`: `It's {game.s" << "score";
        QTest::newRow("animation") << "{`machine`: {`enter`: [`animation = 'l" << "leap";
        QTest::newRow("later argument") << "{`machine`: {`steps`: [`tween('x', max(1, 2), 3, 'bo" << "bounce";
        QTest::newRow("other's action") << "{`machine`: {`enter`: [`other.rem" << "remove()";
        QTest::newRow("no action in a condition") << "{`machine`: {`cues`: [{`if`: `to_fro" << "";
        QTest::newRow("a let") << "{`machine`: {`enter`: [`let score = 1`, `x = scor" << "score";
        QTest::newRow("another list's let")
            << "{`machine`: {`leave`: [`let score = 1`], `enter`: [`x = scor" << "game.score";
        QTest::newRow("what takes time") << "{`machine`: {`steps`: [`wai" << "wait(ticks)";
        QTest::newRow("no time to take") << "{`machine`: {`enter`: [`wai" << "";
        QTest::newRow("plain text") << "{`machine`: {`steps`: [`say('ju" << "";
        QTest::newRow("number") << "{`machine`: {`steps`: [`wait(1s" << "";
    }

    void completionKnowsItsPlace() {
        QFETCH(QString, typed);
        typed.replace('`', QChar(0x22));
        QFETCH(const QString, first);
        Document document(gameWithRole(R"({"sprite": "dino", "vars": {"jumps": 0}})"));
        Studio studio(document);
        OpenMachine machine(studio, heroFile);
        Edit edit(document, "Type");
        edit.write(heroFile, share(typed.toStdString()));
        valueOf(edit.commit());
        const TypingPlace place(machine);
        const auto end = static_cast<int>(typed.size());
        const Completions found = completeJson(place.at(end), JsonScanner(schemaOf(FileKind::Role)), typed, end);
        QCOMPARE(found.options.empty() ? QString() : found.options[0].text, first);
    }

    void helpAndDefinitionsAreAtHand() {
        Desk desk(R"~({"gravity": 1, "machine": {"enter": ["game.score = abs(vx)"]}})~");
        placeCursorAfter(desk, "game.sc");
        const auto helpOn = [&](const char* word) {
            return desk.text().helpAt(static_cast<int>(desk.text().toPlainText().indexOf(word)));
        };
        VERIFY_CONTAINS(helpOn("gravity"), "Added to vy");
        VERIFY_CONTAINS(helpOn("abs"), "without its sign");
        VERIFY_CONTAINS(helpOn("vx"), "to the right");
        desk.press(Qt::Key_F12);
        QCOMPARE(desk.workspace().item().kind, FileKind::Game);
        QVERIFY(desk.text().isVisible() &&
                desk.text().toPlainText().sliced(desk.text().textCursor().position()).startsWith("score"));
    }

    void replacingAllIsOneStep() {
        Desk desk(R"({"note": "Cat, cat and (cat)."})");
        placeCursorAfter(desk, "{");
        desk.press(Qt::Key_F, Qt::ControlModifier);
        desk.type("cat");
        QCOMPARE(desk.text().textCursor().selectedText(), "Cat");
        desk.press(Qt::Key_H, Qt::ControlModifier);
        desk.type("wildcat");
        desk.press(Qt::Key_Return, Qt::ControlModifier);
        QCOMPARE(desk.document.text(heroFile), R"({"note": "wildcat, wildcat and (wildcat)."})");
        QCOMPARE(desk.document.undoStack().count(), 1);
    }

    void aSpritesSettingsOpenAsText() {
        Desk desk("{}");
        desk.studio.navigation().goTo({"sprites/dino.json", {2, 12}, 1, 3});
        QVERIFY(!desk.workspace().diagram() && desk.text().toPlainText().contains("frame_size"));
        QCOMPARE(desk.text().textCursor().position(), 2);
    }
};

FOOTLIGHT_TEST(TextTest)
#include "text_test.moc"
