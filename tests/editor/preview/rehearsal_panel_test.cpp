#include "editor/preview/rehearsal/goal_button.h"
#include "editor/preview/rehearsal/rehearsal_panel.h"
#include "editor/preview/takes_panel.h"
#include "engine/cues/compile.h"
#include "player/headless/run_record.h"
#include "tests/editor/preview/bench.h"
#include "tests/engine/rehearsal/games.h"
#include "tests/support/user.h"

#include <QMimeData>

using namespace footlight;
using namespace footlight::test;

namespace {

struct RehearsalBench : Bench {
    explicit RehearsalBench(std::string_view game) : Bench(RehearsedGame(sourceFolder(), game).texts) {}

    RehearsalPanel& panel() const { return part<RehearsalPanel>(); }
    QTreeWidget* findings() const { return find<QTreeWidget>(&panel()); }

    void chooseGoal(const QString& typed) {
        window.showPanel(PanelId::Rehearsal);
        click(&part<GoalButton>());
        type(&window, typed + '\n');
        activate(&window);
    }
    /// Until a row says this, and then it presses Stop.
    void rehearseUntil(const QString& row) {
        test::press(&window, "Shift+F6");
        QTRY_VERIFY_WITH_TIMEOUT(!findings()->findItems(row, Qt::MatchContains | Qt::MatchRecursive).empty(), patience);
        if (panel().rehearser().isRunning())
            clickButton(&panel(), "Stop");
        QTRY_VERIFY_WITH_TIMEOUT(!panel().rehearser().isRunning(), patience);
    }
    std::size_t failuresOf(const std::string& take) const {
        const SharedGame game = document->game();
        return checkTake(game, valueOf(readTake(*game, *game->project.find(FileKind::Take, take)->source))).size();
    }
};

} // namespace

class RehearsalPanelTest : public QObject {
    Q_OBJECT

private slots:
    void aFaultOpensAtItsTickAndIsKeptAsAFailingTest() {
        RehearsalBench bench("shop");
        bench.rehearseUntil("Division by zero");
        doubleClick(bench.findings()->viewport(),
                    bench.findings()->visualItemRect(bench.findings()->topLevelItem(0)).center());
        bench.settle();
        VERIFY_CONTAINS(bench.notice(), "division by zero");
        QVERIFY(bench.panel().isVisible());
        clickButton(&bench.panel(), "Keep as Test");
        QCOMPARE(bench.failuresOf("fault"), 1U);
        bench.document->undo();
        QVERIFY(!bench.document->isModified());

        // Nothing can follow a fault.
        click(find<QCheckBox>(&bench.panel()), {8, 8});
        clickButton(&bench.panel(), "Rehearse");
        QVERIFY(!bench.panel().rehearser().isRunning());
    }

    void whatABehaviourNeverDidIsListedApartAndFolded() {
        RehearsalBench bench("story");
        Edit edit(*bench.document, "Add");
        edit.write("behaviours/shy.json",
                   share(std::string(R"({"machine": {"states": [{"name": "a"}, {"name": "b"}]}})")));
        edit.set("scenes/main.json", {"players"}, valueOf(parseJson(R"([{"name": "owl", "behaviours": ["shy"]}])")));
        valueOf(edit.commit());
        const QString heading = "Not reached in behaviours: 1";
        bench.rehearseUntil(heading);
        QTreeWidgetItem* group = bench.findings()->findItems(heading, Qt::MatchExactly).at(0);
        QCOMPARE(group->child(0)->text(0), "The state 'b'");
        QVERIFY(!group->isExpanded() && bench.findings()->itemAbove(group)->parent());
        bench.findings()->scrollToItem(group);
        doubleClick(bench.findings()->viewport(), bench.findings()->visualItemRect(group).center());
        bench.rehearseUntil(heading);
        QVERIFY(bench.findings()->findItems(heading, Qt::MatchExactly).at(0)->isExpanded());
    }

    void aPlayersRunIsDroppedOnTheWindowAndOpensAtItsFault() {
        RehearsalBench bench("shop");
        const SharedGame game = bench.document->game();
        const StartOptions start{.seed = 4'000'000'000};
        World world(game, start);
        RunRecord record(*game, start);
        for (const char* digit : {"1", "3"}) {
            for (int times = 0; times < 12 && !world.fault(); ++times) {
                record.step(world, std::array{InputEvent::ofKey(*findKey(digit), Amount::full())});
                if (!world.fault())
                    record.step(world, std::array{InputEvent::ofKey(*findKey(digit), {})});
            }
        }
        QVERIFY(world.fault());
        const auto dropRun = [&](const std::string& text) {
            const std::filesystem::path path = bench.disk.beside("run.footlight-run");
            valueOf(writeFile(path, asBytes(text)));
            QMimeData data;
            data.setUrls({QUrl::fromLocalFile(toQt(path))});
            drop(&bench.window, {300, 300}, &data);
            QApplication::processEvents();
        };
        dropRun(R"({"ticks": 5, "editor": {"game": "another"}})");
        dropRun("{");
        QVERIFY(!bench.preview().playback());
        dropRun(valueOf(record.fileOf(world)));
        bench.settle();
        QCOMPARE(bench.world().tick(), world.tick());
        VERIFY_CONTAINS(bench.notice(), "division by zero");
    }

    void aWayIsKeptAndIsMendedAfterAnEdit() {
        RehearsalBench bench("one key");
        bench.chooseGoal("end");
        QCOMPARE(bench.part<GoalButton>().text(), "Goal: the scene end");
        bench.rehearseUntil("A way to the goal");
        QVERIFY(bench.studio.debugging().trodden().contains("main"));
        clickButton(&bench.panel(), "Keep as Test");
        QCOMPARE(bench.failuresOf("way"), 0U);

        bench.set("scenes/main.json", {"players", 0, "x"}, Json::ofNumber(95));
        bench.set("scenes/main.json", {"players", 0, "y"}, Json::ofNumber(215));
        QCOMPARE(bench.failuresOf("way"), 1U);
        test::press(&bench.window, "Ctrl+F6");
        QVERIFY(bench.studio.debugging().trodden().empty());
        QTRY_VERIFY_WITH_TIMEOUT(!bench.part<TakesPanel>().isBusy(), patience);
        clickButton(&bench.part<TakesPanel>(), "Mend");
        QCOMPARE(bench.failuresOf("way"), 0U);
        QCOMPARE(bench.document->json("takes/way.json")["expect"][0]["that"].text, "scene.name == 'end'");
    }

    void whatNeverRanIsMarkedAndAStateCanBeTheGoal() {
        RehearsalBench bench("story");
        bench.chooseGoal("stairs");
        bench.rehearseUntil("A way to the goal");
        QCOMPARE(bench.panel().rehearser().report().findings.at(0).take.expect.at(0).that, "in('stairs')");
        const JsonPlace secret{"scenes/main.json", {"machine", "states", 9}};
        QCOMPARE(std::ranges::count(bench.studio.debugging().neverRan(), secret), 1);
    }

    void itStartsFromThePreviewsTickAndNamesAMisspeltGoal() {
        RehearsalBench bench("one key");
        bench.chooseGoal("herro.x < 100");
        test::press(&bench.window, "Shift+F6");
        QTRY_VERIFY_WITH_TIMEOUT(!bench.panel().rehearser().isRunning(), patience);
        const auto says = [](const QLabel* label) { return label->isVisible() && label->text().contains("'hero'"); };
        QVERIFY(std::ranges::any_of(bench.panel().findChildren<QLabel*>(), says));

        bench.press(Qt::Key_F5);
        bench.press(Qt::Key_F7);
        bench.stepTo(bench.world().tick() + 50);
        bench.chooseGoal("hero.x < 100");
        click(find<QCheckBox>(&bench.panel()), {8, 8});
        bench.rehearseUntil("A way to the goal");
        QVERIFY(bench.panel().rehearser().report().findings.at(0).take.input.at(0).tick > bench.world().tick());
    }
};

FOOTLIGHT_TEST(RehearsalPanelTest)
#include "rehearsal_panel_test.moc"
