#include "engine/project/json.h"
#include "tests/support/games.h"
#include "tests/support/program.h"

#include <QXmlStreamReader>

using namespace footlight;
using namespace footlight::test;

namespace {

ProgramRun run(const std::vector<std::filesystem::path>& arguments) {
    return runProgram("footlight", arguments);
}

Texts counter() {
    return {{"game.json", R"({"format": 1, "title": "<Count> & \u0001", "start": "a", "vars": {"n": 0}})"},
            {"scenes/a.json", R"({"machine": {"update": ["game.n += 1"]}})"},
            {"takes/right.json", R"({"expect": [{"tick": 3, "that": "game.n == 3"}]})"}};
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    /// With this, making a window would end the program.
    void initTestCase() { qputenv("QT_QPA_PLATFORM", "none"); }

    void rehearseGivesAWayOrAFaultAsATakeJsonAndJunit() {
        const GameOnDisk game({{"game.json", R"({"format": 1, "start": "a", "vars": {"n": 0}})"},
                               {"scenes/a.json", R"j({"machine": {"cues": [{"on": "press up", "do": ["game.n += 1"]},
                                   {"on": "press down", "do": ["log(1 / (game.n - 5))"]}]}})j"}});
        const auto take = game.beside("found.json");
        QCOMPARE(run({"rehearse", game.path(), "--until", "game.n == 3", "-o", take}).status, 0);
        // That take has left 2 behind.
        QCOMPARE(run({"rehearse", game.path(), "--until", "game.n == 2", "--ticks", "2000"}).status, 0);
        QCOMPARE(run({"rehearse", game.path(), "--until", "game.n == 2", "--ticks", "2000", "--after", take}).status,
                 1);
        VERIFY_CONTAINS(run({"rehearse", game.path(), "--after", game.beside("absent.json")}).errors, "absent.json");
        game.write("takes/found.json", textAt(take));
        QCOMPARE(run({"test", game.path()}).out, "pass  found\n1 passed, 0 failed\n");

        const ProgramRun troubled =
            run({"rehearse", game.path(), "--ticks", "20000", "--json", "--junit", game.beside("r.xml")});
        QCOMPARE(troubled.status, 1);
        QCOMPARE(valueOf(parseJson(troubled.out.toStdString()))["findings"][0]["kind"].text, "fault");
        VERIFY_CONTAINS(QString::fromStdString(textAt(game.beside("r.xml"))), "division by zero");

        const ProgramRun vain = run({"rehearse", game.path(), "--until", "game.n < 0", "--ticks", "2000"});
        QCOMPARE(vain.status, 1);
        VERIFY_CONTAINS(vain.out, "not reached: the goal");
        VERIFY_CONTAINS(run({"rehearse", game.path(), "--until", "game.m < 0"}).errors, "'m'");
        QCOMPARE(run({"rehearse", game.path(), "--seconds", "-1"}).status, 2);
    }

    void newMakesAGameThatPassesAndNeverOverwritesOne() {
        const GameOnDisk game({});
        QCOMPARE(run({"new", game.path(), "--template", "skater"}).status, 0);
        QCOMPARE(run({"check", game.path()}).out, "no problems\n");
        QCOMPARE(run({"test", game.path()}).status, 0);
        const Texts made = game.texts();
        QCOMPARE(run({"new", game.path()}).status, 1);
        QVERIFY(game.texts() == made);
        VERIFY_CONTAINS(run({"new", game.beside("other"), "--template", "skatre"}).errors, "skater");
    }

    void checkTellsErrorsFromWarnings() {
        const GameOnDisk game(counter());
        game.write("scenes/lost.json", "{}");
        const ProgramRun warned = run({"check", game.path()});
        QCOMPARE(warned.status, 0);
        VERIFY_CONTAINS(warned.out, "warning:");
        game.write("scenes/lost.json", "{\n  \"music\": \"none\"}");
        const ProgramRun failed = run({"check", game.path(), "--json"});
        QCOMPARE(failed.status, 1);
        const Json problem = valueOf(parseJson(failed.out.toStdString()))[0];
        QCOMPARE(problem["file"].text, "scenes/lost.json");
        QCOMPARE(problem["line"].number, 2);
        QCOMPARE(problem["severity"].text, "error");
    }

    void checkAnswersInJsonEvenWithNoGame() {
        const ProgramRun failed = run({"check", GameOnDisk({}).path(), "--json"});
        QCOMPARE(failed.status, 1);
        QCOMPARE(valueOf(parseJson(failed.out.toStdString())).items.size(), 1);
    }

    void testSaysWhatItFoundAndWritesJunit() {
        const GameOnDisk game(counter());
        game.write("takes/wrong.json", R"({"expect": [{"tick": 7, "that": "game.n == 99"}]})");
        game.write("takes/broken.json", "{");
        const ProgramRun tested = run({"test", game.path(), "--junit", game.beside("out.xml")});
        QCOMPARE(tested.status, 1);
        VERIFY_CONTAINS(tested.out, QRegularExpression("FAIL  wrong\ntakes/wrong.json:1.*game.n == 99.* 7"));
        VERIFY_CONTAINS(tested.out, "1 passed, 2 failed");
        QXmlStreamReader xml(QByteArray::fromStdString(textAt(game.beside("out.xml"))));
        QStringList elements;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement)
                elements.append(xml.name() == u"failure" ? "failure" : xml.attributes().value("name").toString());
        }
        QVERIFY(!xml.hasError());
        QCOMPARE(elements, (QStringList{"<Count> & ", "broken", "failure", "right", "wrong", "failure"}));
    }

    void wrongUsageIsTwo() {
        QCOMPARE(run({"check"}).status, 2);
        QCOMPARE(run({"test", "a", "--fast"}).status, 2);
        QCOMPARE(run({"chek", "a"}).status, 2);
        QCOMPARE(run({"--help"}).status, 0);
        VERIFY_CONTAINS(run({"chek"}).errors, "--help");
    }
};

FOOTLIGHT_TEST(CommandsTest)
#include "commands_test.moc"
