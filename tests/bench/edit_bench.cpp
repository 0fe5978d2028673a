// Edits in large games, in the whole window, from the event until the view that it went to is painted. The aim is 16
// ms. `worst` is the slowest edit, and `stall` the longest turn of the event loop while the game is checked afterwards.
// Both are milliseconds of the UI thread's own time.

#include "editor/app/main_window.h"
#include "editor/cues/text/view.h"
#include "editor/cues/workspace.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "editor/stage/canvas/stage_canvas.h"
#include "editor/stage/inspector/inspector.h"
#include "editor/ui/window/workbench.h"
#include "engine/base/maths.h"
#include "tests/bench/bench.h"
#include "tests/bench/large_game.h"

#include <QApplication>
#include <QTest>
#include <QThread>
#include <ctime>
#include <fstream>

namespace footlight::bench {
namespace {

using namespace std::chrono_literals;

constexpr const char* sceneFile = "scenes/scene0.json";

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * now.tv_sec + 1e-6 * now.tv_nsec;
}

double millisecondsOf(const std::function<void()>& work) {
    const double start = threadMilliseconds();
    work();
    return threadMilliseconds() - start;
}

/// Puts a square map of twelve kinds of tile in place of the first scene.
void addMap(const LargeGame& game, std::int64_t side) {
    std::ofstream(game.path() / "sprites/sprite0.json") << R"({"frame_size": [4, 4]})";
    std::ofstream scene(game.path() / sceneFile);
    scene << R"({"players": [{"name": "map", "sprite": "sprite0", "tiles": [)";
    Random random(1);
    for (std::int64_t cell = 0; cell < side * side; ++cell)
        scene << (cell == 0 ? "\n[" : cell % side == 0 ? "],\n[" : ", ") << random.below(12);
    scene << "]]}]}\n";
}

class Editor : public QObject {
public:
    explicit Editor(benchmark::State& state) : state_(state), game_(state.range(0)) {
        std::filesystem::create_directory(game_.path() / "roles");
        std::ofstream(game_.path() / "roles/hero.json") << R"({"machine": {"enter": ["game.score = 15"]}})";
        if (state.range(1) > 0)
            addMap(game_, state.range(1));
        window_.setWindowState(Qt::WindowNoState);
        window_.resize(1280, 720);
        window_.start(game_.path());
        studio().navigation().open({FileKind::Scene, "scene0"});
        if (state.range(2) != 0)
            run("play.start");
        awaitCheck();
        canvas = find<StageCanvas>();
        studio().selection().select({{ObjectKind::Player, 0}});
        watch(canvas);
    }

    Studio& studio() { return window_.workbench()->studio(); }
    void run(const char* action) { studio().actions().find(action)->trigger(); }
    template <typename Widget>
    Widget* find() {
        return window_.findChild<Widget*>();
    }
    void watch(QWidget* view) { view->installEventFilter(this); }

    /// Times `gesture(count)`, which must change the file. `prepare` is not timed.
    void measure(const char* file, const std::function<void(int)>& gesture,
                 const std::function<void(int)>& prepare = {}) {
        awaitCheck();
        double worst = 0;
        for (int count = 0; [[maybe_unused]] const auto pass : state_) {
            if (prepare)
                untilPainted([&] { prepare(count); });
            // Edits come as fast as a held key repeats.
            QTest::qWait(30);
            const SharedFile before = studio().document().files().at(file);
            const double taken = millisecondsOf([&] { untilPainted([&] { gesture(count++); }); });
            state_.SetIterationTime(taken / 1e3);
            worst = std::max(worst, taken);
            if (studio().document().files().at(file) == before)
                state_.SkipWithError("the gesture did nothing");
        }
        state_.counters["worst"] = worst;
        state_.counters["stall"] = awaitCheck();
        if (state_.range(2) != 0 && !find<Preview>()->isRunning())
            state_.SkipWithError("the preview is not playing");
    }

    StageCanvas* canvas = nullptr;

protected:
    bool eventFilter(QObject*, QEvent* event) override {
        painted_ = painted_ || event->type() == QEvent::Paint;
        return false;
    }

private:
    void untilPainted(const std::function<void()>& gesture) {
        gesture();
        painted_ = false;
        // A change is followed by a refresh, and that by painting.
        for (int round = 0; round < 3 || (!painted_ && round < 100); ++round)
            QApplication::processEvents();
        if (!painted_)
            state_.SkipWithError("nothing was painted");
    }

    /// Until the panels have taken in the check. Gives the longest turn.
    double awaitCheck() {
        double longest = 0;
        for (QDeadlineTimer quiet(600ms); !quiet.hasExpired(); QThread::msleep(4)) {
            longest = std::max(longest, millisecondsOf([] { QApplication::processEvents(); }));
            if (!studio().document().checkSoon() || find<Preview>()->isCatchingUp())
                quiet.setRemainingTime(600ms);
        }
        return longest;
    }

    benchmark::State& state_;
    LargeGame game_;
    MainWindow window_;
    bool painted_ = false;
};

void nudge(benchmark::State& state) {
    Editor editor(state);
    editor.measure(sceneFile, [&](int) { QTest::keyClick(editor.canvas, Qt::Key_Right); });
}

void undoNudge(benchmark::State& state) {
    Editor editor(state);
    editor.measure(
        sceneFile, [&](int) { editor.run("edit.undo"); }, [&](int) { QTest::keyClick(editor.canvas, Qt::Key_Right); });
}

void inspectorChange(benchmark::State& state) {
    Editor editor(state);
    auto* field = editor.find<Inspector>()->findChild<QWidget*>("x");
    while (field->focusProxy())
        field = field->focusProxy();
    editor.measure(sceneFile, [&](int) { QTest::keyClick(field, Qt::Key_Up); });
}

/// Each key makes or mends an error.
void cueKeystroke(benchmark::State& state) {
    Editor editor(state);
    editor.studio().navigation().open({FileKind::Role, "hero"});
    auto* workspace = editor.find<CueWorkspace>();
    workspace->showView(CueWorkspace::View::Text);
    TextView& text = workspace->text();
    text.find("game.score");
    text.moveCursor(QTextCursor::Right);
    editor.watch(text.viewport());
    editor.measure("roles/hero.json",
                   [&](int count) { QTest::keyClick(&text, count % 2 == 0 ? Qt::Key_X : Qt::Key_Backspace); });
}

/// A press and a release.
void eraseTile(Editor& editor, int count) {
    const QPointF at = editor.canvas->toWidget(Vec2{4.0 * count + 42, 42});
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
        QMouseEvent event(type, at, at, Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(editor.canvas, &event);
    }
}

void oneTile(benchmark::State& state) {
    Editor editor(state);
    editor.run("stage.tile_erase");
    editor.measure(sceneFile, [&](int count) { eraseTile(editor, count); });
}

void undoTile(benchmark::State& state) {
    Editor editor(state);
    editor.run("stage.tile_erase");
    editor.measure(sceneFile, [&](int) { editor.run("edit.undo"); }, [&](int count) { eraseTile(editor, count); });
}

void onLargeMap(benchmark::internal::Benchmark* runs) {
    runs->ArgNames({"scenes", "map", "playing"})->ArgsProduct({{2}, {1000}, {0, 1}});
    runs->Iterations(20)->UseManualTime()->Unit(benchmark::kMillisecond);
}

void inLargeGames(benchmark::internal::Benchmark* runs) {
    runs->Apply(onLargeMap)->ArgsProduct({{500, 5000}, {0}, {0, 1}});
}

BENCHMARK(nudge)->Name("edit/nudge")->Apply(inLargeGames);
BENCHMARK(undoNudge)->Name("edit/undo_nudge")->Apply(inLargeGames);
BENCHMARK(inspectorChange)->Name("edit/inspector")->Apply(inLargeGames);
BENCHMARK(cueKeystroke)->Name("edit/cue_keystroke")->Apply(inLargeGames);
BENCHMARK(oneTile)->Name("edit/tile")->Apply(onLargeMap);
BENCHMARK(undoTile)->Name("edit/undo_tile")->Apply(onLargeMap);

} // namespace
} // namespace footlight::bench
