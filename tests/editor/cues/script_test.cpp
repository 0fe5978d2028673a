#include "editor/cues/script/script_edit.h"
#include "editor/cues/script/script_page.h"
#include "editor/document/rename.h"
#include "tests/editor/cues/desk.h"
#include "tests/support/games.h"

#include <QClipboard>
#include <QPushButton>
#include <QToolButton>
#include <random>

using namespace footlight;
using namespace footlight::test;

namespace {

ScriptEdit& openScript(Desk& desk) {
    desk.press(Qt::Key_4, Qt::ControlModifier);
    return desk.workspace().script()->edit();
}

void clickTool(Desk& desk, const QString& text) {
    const auto tools = desk.workspace().script()->findChildren<QToolButton*>();
    const auto tool = std::ranges::find(tools, text, &QToolButton::text);
    QVERIFY(tool != tools.end() && (*tool)->isVisible());
    desk.click(**tool);
}

QString speakersIn(const Desk& desk) {
    QStringList names;
    for (const Json& speaker : desk.document.json("game.json")["speakers"].items) {
        names << QString::fromStdString(speaker.key);
        for (const Json& mood : speaker["moods"].items)
            names.back() += '/' + QString::fromStdString(mood.key);
    }
    return names.join(' ');
}

} // namespace

class ScriptTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneIsTypedAndItsSpeakersAreMade() {
        Desk desk("{}");
        ScriptEdit& edit = openScript(desk);
        desk.enter("Mira (angry): Who goes there?");
        desk.enter("- Me [if x > 4]");
        desk.enter("> x = 0");
        desk.press(Qt::Key_Backspace);
        desk.enter("- Nobody");
        desk.press(Qt::Key_Backtab);
        desk.type("Silence.");
        QCOMPARE(desk.machine(),
                 R"~({"steps": [{"choose": "'Who goes there?'", "speaker": "Mira", "mood": "angry", "options": [)~"
                 R"~({"text": "'Me'", "if": "x > 4", "do": ["x = 0"]}, {"text": "'Nobody'"}]}, "say('Silence.')"]})~");
        QTRY_VERIFY(edit.faults().contains(0));
        VERIFY_CONTAINS(edit.faults().at(0), "speaker 'Mira'");

        desk.click(*desk.workspace().script()->findChild<QPushButton*>());
        QCOMPARE(speakersIn(desk), "Mira/angry");
        QTRY_VERIFY(edit.faults().empty());

        desk.press(Qt::Key_Space, Qt::ControlModifier);
        QCOMPARE(desk.offered().mid(0, 2), (QStringList{"Mira", "Mira (angry)"}));
        desk.enter("Old Bo");
        QCOMPARE(speakersIn(desk), "Mira/angry Old Bo");
        VERIFY_CONTAINS(desk.machine(), "speak('Old Bo', 'Silence.')");
        QVERIFY(desk.document.compilation().playable);

        for (const auto& [path, name] :
             {std::pair{JsonPath{"speakers", "Mira", "moods", "angry"}, "cross"}, {{"speakers", "Mira"}, "Ada"}})
            valueOf(
                renameEverywhere(desk.document, *referenceAt(desk.document.compilation(), "game.json", path), name));
        QVERIFY(edit.toPlainText().startsWith("Ada (cross): Who goes there?\n    - Me [if x > 4]\n        > x = 0\n"));
    }

    void aPageIsPastedAmongOtherActionsAndUndone() {
        Desk desk(R"~({"machine": {"steps": ["say( 'One' )", {"repeat": 2, "do": ["x+=1"], "note": "twice"}]}})~");
        const QString before = desk.machine();
        ScriptEdit& edit = openScript(desk);
        const QString shown = edit.toPlainText();
        desk.press(Qt::Key_End);
        QApplication::clipboard()->setText("\r\nBo: Two\r\n\r\n\t* Yes\r\n\t\tBo: Three");
        desk.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(desk.machine(),
                 R"~({"steps": ["say( 'One' )", {"choose": "'Two'", "speaker": "Bo", "options": [{"text": "'Yes'", )~"
                 R"~("do": ["speak('Bo', 'Three')"]}]}, {"repeat": 2, "do": ["x+=1"], "note": "twice"}]})~");
        desk.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(desk.machine(), before);
        QCOMPARE(edit.toPlainText(), shown);
        QVERIFY(edit.isVisible());
    }

    void effectsActionsAndVariablesArePicked() {
        Desk desk("{}");
        ScriptEdit& edit = openScript(desk);
        desk.type("So cold");
        desk.press(Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
        clickTool(desk, "Add Effect");
        desk.enter("shaking");
        clickTool(desk, "Add Effect");
        desk.enter("waving");
        desk.type("!");
        clickTool(desk, "Add Action");
        desk.enter("game.chills += 1");
        QCOMPARE(edit.toPlainText(), "So [shake]cold[/shake][wave]![/wave]\n> game.chills += 1");
        auto* add = desk.workspace().script()->findChild<QPushButton*>();
        QTRY_COMPARE(add->text(), "Add the Variable game.chills");
        desk.click(*add);
        QVERIFY(desk.document.compilation().playable);
        clickTool(desk, "Add Action");
        desk.enter("wait");
        VERIFY_CONTAINS(edit.toPlainText(), "+= 1\n> wait(");
    }

    void aLongStoryHasALineOfTheFileForEachStep() {
        Desk desk("{}");
        ScriptEdit& edit = openScript(desk);
        for (int line = 0; line < 12; ++line)
            edit.insertPlainText(QStringLiteral("The clock strikes %1.\n").arg(line));
        const QString file = QString::fromStdString(textsOf(desk.document.files()).at(std::string(heroFile)));
        QCOMPARE(file.split('\n').filter("The clock").size(), 12);
    }

    void stepsAreReadBackAsTheyWere() {
        const Json steps = valueOf(parseJson(
            R"~(["say('Note: no name')", "say('- no answer')", "say(' padded')", "say('')",)~"
            R"~("say('a', 30)", "hero.say('Hi')", "speak('A: b', 'c')", "speak(who, 'c')", "speak('', 'c')", "repeat = 3", "if x", "else", "", "a\nb",)~"
            "{\"if\": \"x\", \"then\": [\"say('{x} [wave]it\\\\'s[/wave]')\"], \"else\": [{\"each\": \"[1]\", \"as\": \"n\", \"do\": []}]},"
            R"~({"if": "y", "then": []}, {"together": [["wait(1)"], []]}, {"choose": "q", "options": [{"text": "'a'"}]},)~"
            R"~({"choose": "''", "options": [{"text": "'a [if b]'"}]}, {"choose": "''", "options": [{"text": "'a'", "if": "l[0]"}]},)~"
            R"~({"choose": "'Q'", "options": []}, "say('End')"])~"));
        QCOMPARE(toJsonText(readScript(writeScript(steps)).steps), toJsonText(steps));
    }

    void theFileFollowsAnyChangeOfTheLines() {
        const QStringList pieces{"A: x",   "B (m): y", "z",          "- a",       "- b [if c]",
                                 "> if d", "> else",   "> repeat 2", "> wait(1)", ""};
        std::mt19937 random(5); // NOLINT(bugprone-random-generator-seed): the test must repeat
        Desk desk("{}");
        ScriptEdit& edit = openScript(desk);
        QStringList lines;
        for (int i = 0; i < 120; ++i) {
            if (lines.size() > 9)
                lines.removeAt(static_cast<qsizetype>(random() % lines.size()));
            const QString indent(static_cast<qsizetype>(random() % 4) * 2, ' ');
            const QString& piece = pieces[static_cast<qsizetype>(random() % pieces.size())];
            lines.insert(static_cast<qsizetype>(random() % (lines.size() + 1)), indent + piece);
            edit.setPlainText(lines.join('\n'));
            const Json& steps = desk.document.json(heroFile)["machine"]["steps"];
            const Json wanted = readScript(lines.join('\n')).steps;
            QVERIFY2(steps ? sameValue(steps, wanted) : wanted.items.empty(), qPrintable(lines.join('\n')));
            QVERIFY2(sameValue(readScript(writeScript(wanted)).steps, wanted), qPrintable(lines.join('\n')));
        }
    }

    void theFormEditsAQuestion() {
        Desk desk("{}");
        desk.pick("Add action: Steps, over time", "question with");
        desk.fill("Question", "Tea?");
        desk.fill("Answer 1", "Please");
        desk.fill("Condition of answer 1", "x > 0");
        desk.click("Remove answer 2");
        desk.click("Add answer");
        desk.fill("Answer 2", "Later");
        desk.pick("Add action: after answer 2", "x = 5");
        QCOMPARE(desk.machine(), R"({"steps": [{"choose": "'Tea?'", "options": [{"text": "'Please'", "if": "x > 0"}, )"
                                 R"({"text": "'Later'", "do": ["x = 5"]}]}]})");
    }
};

FOOTLIGHT_TEST(ScriptTest)
#include "script_test.moc"
