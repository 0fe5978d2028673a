#include "editor/document/rename.h"
#include "editor/preview/run/input_json.h"
#include "editor/ui/values/structure_tree.h"
#include "engine/base/maths.h"
#include "tests/editor/preview/bench.h"
#include "tests/support/playing.h"
#include "tests/support/user.h"

using namespace footlight;
using namespace footlight::test;

namespace {

#ifndef Q_MOC_RUN // moc cannot read raw strings.
Texts listeningGame() {
    return {{"game.json", R"({"format": 1, "size": [160, 120], "start": "a", "vars": {"heard": "", "who": ""},
                              "inputs": {"hop": ["space"]}})"},
            {"scenes/a.json", R"j({"machine": {"states": [
                {"name": "a", "cues": [{"on": "press pointer.right", "do": ["game.heard += arg"]},
                                       {"on": "press wheel.up", "to": "b"}, {"on": "press k", "to": "c"}]},
                {"name": "b", "steps": ["game.who = ask('Name?')"]},
                {"name": "c", "steps": ["rebind('hop')"]}]}})j"}};
}
#endif

void changeInWatch(Bench& bench, const QString& name, const QString& typed) {
    auto& watch = bench.part<WatchPanel>();
    auto* tree = watch.findChild<QTreeWidget*>();
    watch.parentWidget()->raise();
    watch.refresh();
    tree->setCurrentItem(itemWith(*tree, 0, name));
    tree->setFocus();
    press(tree, "F2");
    type(tree, typed + '\n');
}

void renameIn(Bench& bench, const std::string& file, const JsonPath& path, const char* name) {
    valueOf(renameEverywhere(*bench.document, referenceAt(bench.document->compilation(), file, path).value(), name));
    bench.settle();
}

} // namespace

class LiveInputTest : public QObject {
    Q_OBJECT

private slots:
    void buttonsTheWheelAndAnInputMethodAreRecorded() {
        Bench bench(listeningGame());
        GameScreen& screen = bench.screen();
        bench.press(Qt::Key_F5);
        QVERIFY(!screen.testAttribute(Qt::WA_InputMethodEnabled));
        click(&screen, {}, {}, Qt::RightButton);
        QContextMenuEvent menu(QContextMenuEvent::Mouse, {9, 9}, {9, 9});
        QApplication::sendEvent(&screen, &menu);
        QVERIFY(!QApplication::activePopupWidget());
        QWheelEvent wheel({9, 9}, {9, 9}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&screen, &wheel);
        QTRY_VERIFY_WITH_TIMEOUT(screen.testAttribute(Qt::WA_InputMethodEnabled), patience);

        type(&screen, "Zo");
        QInputMethodEvent deadKey("¨", {});
        QInputMethodEvent composed;
        composed.setCommitString("ë日");
        QApplication::sendEvent(&screen, &deadKey);
        QApplication::sendEvent(&screen, &composed);
        press(&screen, "Backspace, Return");
        QTRY_COMPARE_WITH_TIMEOUT(bench.value("game.who"), "\"Zoë\"", patience);
        QVERIFY(!screen.testAttribute(Qt::WA_InputMethodEnabled));

        bench.preview().saveTake();
        bench.preview().openTake("run", bench.world().tick());
        bench.settle();
        QCOMPARE(bench.value("game.heard + game.who"), "\"pointer.rightZoë\"");
    }

    void aChosenKeyLastsThroughARenameIntoTheNextRun() {
        Bench bench(listeningGame());
        bench.press(Qt::Key_F5);
        press(&bench.screen(), "K, J");
        QTRY_COMPARE_WITH_TIMEOUT(bench.value("key_name('hop')"), "\"J\"", patience);
        bench.press(Qt::Key_F8);
        renameIn(bench, "game.json", {"inputs", "hop"}, "leap");
        bench.press(Qt::Key_F5);
        QCOMPARE(bench.value("key_name('leap')"), "\"J\"");
    }

    void aChangeInWatchIsPartOfTheRun() {
        Bench bench;
        bench.press(Qt::Key_F5);
        bench.press(Qt::Key_F7);
        bench.preview().seek(0);
        bench.stepTo(10);
        bench.preview().watch(bench.world().find("hero"));
        changeInWatch(bench, "strength", "4.5");
        changeInWatch(bench, "x", "100");
        changeInWatch(bench, "crashes", "lots");
        QCOMPARE(bench.value("[tick, hero.strength, hero.x, game.crashes]"), "[10, 4.5, 100, 0]");
        const Tracks& tracks = bench.preview().playback()->recording().tracks();
        QCOMPARE(tracks.assignments().size(), 1);
        QCOMPARE(tracks.text(tracks.assignments()[0]), "hero.strength = 4.5, hero.x = 100");
        bench.stepTo(12);
        bench.preview().seek(9);
        QCOMPARE(bench.value("hero.strength"), "2");
        bench.preview().seek(12);

        bench.preview().saveTake();
        renameIn(bench, "roles/hero.json", {"vars", "strength"}, "might");
        renameIn(bench, "scenes/road.json", {"players", 0, "name"}, "ann");
        valueOf(renameEverywhere(*bench.document, *bench.document->project().find(FileKind::Scene, "road"), "lane"));
        bench.settle();
        QCOMPARE(bench.value("[ann.might, ann.x]"), "[4.5, 102]");
        QCOMPARE(toJsonText(bench.document->json("takes/run.json")["input"][0]),
                 R"({"tick": 10, "set": "ann.might", "scene": "lane", "to": 4.5})");
    }

    void aListOfRecordsIsChangedInItsOwnEditor() {
        Bench bench({{"game.json",
                      R"({"format": 1, "start": "a", "vars": {"bag": {"list": {"name": "", "at": {"scene": null}}}}})"},
                     {"scenes/a.json", "{}"}});
        bench.press(Qt::Key_F5);
        bench.press(Qt::Key_F7);
        changeInWatch(bench, "bag", "");
        auto* tree = find<StructureTree>(&bench.window);
        clickButton(tree->window(), "Add Item");
        type(tree, "key\na\n");
        QCOMPARE(bench.value("game.bag"), R"([{"at": "a", "name": "key"}])");
        QCOMPARE(bench.preview().playback()->recording().tracks().assignments().size(), 1);
        QVERIFY(!bench.document->isModified());
    }

    void aRunningGameTakesAChangeToo() {
        Bench bench;
        bench.press(Qt::Key_F5);
        changeInWatch(bench, "jumps", "41");
        QVERIFY(bench.preview().isRunning());
        QCOMPARE(bench.value("game.jumps"), "41");
    }

    void wobblingSticksAreSavedShortAndReadBackExactly() {
        const SharedGame game = sceneGame("{}");
        Random random(7); // NOLINT(bugprone-random-generator-seed): the test must repeat
        InputQueue queue;
        std::vector<TimedInput> input;
        for (int tick = 1; tick <= 3600; ++tick) {
            for (const auto& [key, pace] : {std::pair(Key::PadLeftStickLeft, 9.0), {Key::PadLeftStickUp, 14.0}})
                queue.lean(onPad(key, 1), 0.5 + 0.4 * std::sin(tick / pace) + 0.1 * random.fraction());
            if (random.fraction() < 0.02)
                queue.setKey(Key::Space, random.fraction() < 0.5);
            for (const InputEvent& event : queue.take())
                input.push_back({tick, event});
        }
        const std::string text = toJsonText(Json::object().set("input", toJson(input)));
        QVERIFY(valueOf(readTake(*game, SourceFile("t", fileInMemory(share(text)), FileKind::Take))).input == input);
        qInfo("%zu events in %zu bytes", input.size(), text.size());
        QVERIFY(input.size() > 2000 && text.size() < 20 * input.size());
    }
};

FOOTLIGHT_TEST(LiveInputTest)
#include "live_input_test.moc"
