#include "engine/rehearsal/rehearsal.h"
#include "engine/sim/replay.h"
#include "tests/engine/rehearsal/games.h"
#include "tests/support/test.h"

using namespace footlight;
using namespace footlight::test;

namespace {

using FindingKind = Finding::Kind;

struct Trial : RehearsedGame {
    explicit Trial(std::string_view name) : RehearsedGame(sourceFolder(), name) {
        options.seconds = 0;
        options.ticks = 200'000;
        options.shortens = false;
        if (!goal.empty())
            options.goal = ConditionsGoal{{goal}};
    }

    RehearsalReport rehearsed() const { return valueOf(rehearse(game, options)); }
    void replace(const std::string& file, const QString& before, const QString& after) {
        QString text = QString::fromStdString(texts[file]);
        QVERIFY(text.contains(before));
        texts[file] = text.replace(before, after).toStdString();
        game = compiled();
    }

    SharedGame game = compiled();
    RehearsalOptions options;
};

QString summaryOf(const RehearsalReport& report) {
    QStringList lines;
    for (const Finding& finding : report.findings)
        lines << QString::fromStdString(explain(finding.what));
    return lines.join('\n');
}

QStringList notReachedIn(const RehearsalReport& report) {
    QStringList lines;
    for (const NotReached& entry : report.notReached)
        lines << QString::fromStdString(explain(entry.what));
    return lines;
}

Take takeOf(const RehearsalReport& report, FindingKind kind) {
    if (!report.find(kind))
        throw std::runtime_error("it found only: " + summaryOf(report).toStdString());
    return report.find(kind)->take;
}

bool holdsAtEnd(const SharedGame& game, Take take, const std::string& code) {
    take.expect = {{take.ticks, code}};
    return checkTake(game, take).empty();
}

} // namespace

class RehearsalTest : public QObject {
    Q_OBJECT

private slots:
    void winsGamesOfManyKinds_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"cards", "shooter", "story", "one key", "password"})
            QTest::newRow(name) << name;
    }
    void winsGamesOfManyKinds() {
        QFETCH(QString, name);
        Trial trial(name.toStdString());
        trial.options.ticks = 3'000'000;
        const Take take = takeOf(trial.rehearsed(), FindingKind::Way);
        QCOMPARE(take.expect.size(), 1U);
        QVERIFY(checkTake(trial.game, take).empty());
    }

    void shortensAWayToAFault() {
        Trial trial("shop");
        trial.options.shortens = true;
        const RehearsalReport report = trial.rehearsed();
        VERIFY_CONTAINS(summaryOf(report), "division by zero");
        const Take take = takeOf(report, FindingKind::Fault);
        // Twelve purchases empty the purse, and one more answer splits the bill.
        QCOMPARE(std::ranges::count(take.input, InputEvent::Kind::Press,
                                    [](const TimedInput& timed) { return timed.event.kind; }),
                 13);
        QCOMPARE(checkTake(trial.game, take).at(0).tick, take.ticks);
    }

    void findsMishapsAndRaisesNoFalseAlarm_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("found");
        QTest::addColumn<QString>("atEnd");
        QTest::newRow("a hole") << "leaky yard" << "leaves" << "hero.right <= 0";
        QTest::newRow("a pit") << "bottomless pit" << "leaves" << "hero.top >= 240";
        QTest::newRow("a wall") << "bad teleport" << "sticks" << "hero.x > 180 and hero.x < 300";
        QTest::newRow("no hole") << "sound yard" << "" << "";
        QTest::newRow("a pit that the game deals with") << "pit with a penalty" << "" << "";
    }
    void findsMishapsAndRaisesNoFalseAlarm() {
        QFETCH(QString, name);
        QFETCH(QString, found);
        QFETCH(QString, atEnd);
        Trial trial(name.toStdString());
        trial.options.ticks = 60'000;
        const RehearsalReport report = trial.rehearsed();
        QCOMPARE(report.findings.size(), found.isEmpty() ? 0U : 1U);
        for (const Finding& finding : report.findings) {
            VERIFY_CONTAINS(summaryOf(report), found);
            QVERIFY(holdsAtEnd(trial.game, finding.take, atEnd.toStdString()));
            QCOMPARE(checkTake(trial.game, finding.take).size(), 1U);
        }
    }

    void aKeySpentOnTheWrongDoorIsADeadEndUnlessThereIsAnother() {
        for (const bool hasSpare : {false, true}) {
            Trial trial(hasSpare ? "two keys" : "one key");
            trial.options.isThorough = true;
            trial.options.ticks = 400'000;
            const RehearsalReport report = trial.rehearsed();
            QCOMPARE(report.findings.size(), hasSpare ? 1U : 2U);
            QCOMPARE(notReachedIn(report), QStringList{"'walled_in' in the scene 'main'"});
            if (!hasSpare)
                QVERIFY(holdsAtEnd(trial.game, takeOf(report, FindingKind::DeadEnd),
                                   "not exists(cupboard) and exists(gate)"));
        }
    }

    void listsOnlyTheOutermostOfWhatItNeverReached() {
        Trial trial("story");
        trial.options.goal = {};
        trial.options.ticks = 60'000;
        trial.replace("scenes/main.json", "\"say('Out!')\"", R"j({"if": "tick < 0", "then": ["say('Early')"]})j");
        const QStringList expected{"the scene 'attic'", "the state 'secret'", "the cue 'press q'",
                                   "the line say('Early')"};
        QCOMPARE(notReachedIn(trial.rehearsed()), expected);
    }

    void showsWhereTheHeroGotTo() {
        Trial trial("one key");
        trial.options.goal = {};
        trial.options.ticks = 60'000;
        const std::vector<Point> squares = trial.rehearsed().trodden[trial.game->findScene("main").index()];
        const auto wasAt = [&](int x, int y) {
            return std::ranges::count(squares, Point{x / troddenSquare, y / troddenSquare}) == 1;
        };
        QVERIFY(wasAt(120, 120) && wasAt(40, 120) && wasAt(270, 120));
        QVERIFY(!wasAt(290, 200));
    }

    void everySortOfGoalGivesAnExpectationThatHolds() {
        Trial trial("one key");
        const SceneId main = trial.game->findScene("main");
        const std::vector<std::pair<Goal, QString>> goals{
            {SceneGoal{trial.game->findScene("end")}, "scene.name == 'end'"},
            {SpotGoal{main, {30, 200}}, "hero.left <= 35"}};
        for (const auto& [goal, code] : goals) {
            trial.options.goal = goal;
            const Take take = takeOf(trial.rehearsed(), FindingKind::Way);
            VERIFY_CONTAINS(QString::fromStdString(take.expect.at(0).that), code);
            QVERIFY(checkTake(trial.game, take).empty());
        }
        Trial story("story");
        const Json& stairs = story.game->project.source("scenes/main.json")->root()["machine"]["states"][5];
        story.options.goal = StateGoal{"scenes/main.json", stairs.span};
        QCOMPARE(takeOf(story.rehearsed(), FindingKind::Way).expect.at(0).that, "in('stairs')");
    }

    void aGoalThatNoSceneCanReadIsRefused() {
        Trial trial("one key");
        for (const auto& [code, cause] :
             {std::pair("herro.x > 3", "hero"), {"hero.x >", "cannot be read"}, {"hero.x", "number"}}) {
            trial.options.goal = ConditionsGoal{{code}};
            VERIFY_CONTAINS(errorOf(rehearse(trial.game, trial.options)), cause);
        }
    }

    void theResultIsTheSameOnAnyNumberOfCores() {
        Trial trial("one key");
        trial.options.shortens = true;
        const auto run = [&](int cores, std::uint64_t seed) {
            trial.options.cores = cores;
            trial.options.seed = seed;
            const RehearsalReport report = trial.rehearsed();
            return std::tuple(report.ticks, report.trodden, takeOf(report, FindingKind::Way).input);
        };
        const auto alone = run(1, 7);
        QVERIFY(run(5, 7) == alone);
        QVERIFY(run(5, 8) != alone);
    }

    void itStillWinsWhenItMustForgetMostMoments() {
        Trial trial("one key");
        trial.options.memory = 600'000;
        QVERIFY(checkTake(trial.game, takeOf(trial.rehearsed(), FindingKind::Way)).empty());
    }

    void triesKnownWaysFirstAndMendsOneThatNoLongerLeadsThere() {
        Trial trial("one key");
        Take known = takeOf(trial.rehearsed(), FindingKind::Way);
        trial.options.knownWays = {known};
        QVERIFY(trial.rehearsed().ticks < known.ticks + 100);

        known.expect.insert(known.expect.begin(), {1, "game.keys == 1"});
        trial.replace("scenes/main.json", R"("x": 150, "y": 30)", R"("x": 100, "y": 215)");
        QVERIFY(!checkTake(trial.game, known).empty());
        trial.options = toMend(known);
        trial.options.seconds = 0;
        trial.options.ticks = 200'000;
        trial.options.shortens = false;
        const Take mended = takeOf(trial.rehearsed(), FindingKind::Way);
        QCOMPARE(mended.expect.size(), 2U);
        QVERIFY(mended.expect[0].tick < mended.expect[1].tick && checkTake(trial.game, mended).empty());
    }

    void keepsTheRunThatItStartsFrom() {
        Trial trial("one key");
        trial.options.shortens = true;
        trial.options.start = {
            .seed = 9, .ticks = 90, .input = {{5, {.key = Key::Left}}, {80, {InputEvent::Kind::Release, Key::Left}}}};
        const Take take = takeOf(trial.rehearsed(), FindingKind::Way);
        QCOMPARE(take.seed, 9U);
        QVERIFY(std::ranges::equal(std::span(take.input).first(2), trial.options.start.input) &&
                take.input[2].tick > 90);
        QVERIFY(checkTake(trial.game, take).empty());
    }

    void stopsWhenAsked() {
        Trial trial("sound yard");
        std::stop_source stop;
        trial.options.ticks = 0;
        trial.options.stop = stop.get_token();
        trial.options.progress = [&](const RehearsalReport&) { stop.request_stop(); };
        QVERIFY(trial.rehearsed().ticks < 10'000);
    }
};

FOOTLIGHT_TEST(RehearsalTest)
#include "rehearsal_test.moc"
