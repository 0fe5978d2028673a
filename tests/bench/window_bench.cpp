// The gestures of the window itself, in a game of many scenes, which is each benchmark's argument.

#include "editor/app/main_window.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/window/workbench.h"
#include "tests/bench/bench.h"
#include "tests/bench/large_game.h"

#include <QApplication>
#include <QDockWidget>
#include <QTest>

namespace footlight::bench {
namespace {

/// The whole editor, with two scenes open.
struct Editor {
    LargeGame game;
    MainWindow window;

    explicit Editor(const benchmark::State& state) : game(state.range()) {
        window.setWindowState(Qt::WindowNoState);
        window.resize(1280, 720);
        window.start(game.path());
        workbench().studio().navigation().open({FileKind::Scene, "scene1"});
        QApplication::processEvents();
    }

    Workbench& workbench() const { return *window.workbench(); }
    std::string scene() const { return workbench().studio().selection().scene(); }

    void run(const char* action) const {
        workbench().studio().actions().find(action)->trigger();
        QApplication::processEvents();
    }

    /// Each letter is painted before the next.
    static void search(const QString& text) {
        QWidget* field = QApplication::activePopupWidget()->focusWidget();
        for (const QChar letter : text + '\r') {
            QTest::keyClick(field, letter.toLatin1());
            QApplication::processEvents();
        }
    }
};

void expect(benchmark::State& state, bool tookEffect) {
    if (!tookEffect)
        state.SkipWithError("the gesture had no effect");
}

void switchTab(benchmark::State& state) {
    const Editor editor(state);
    for ([[maybe_unused]] const auto pass : state) {
        const std::string before = editor.scene();
        editor.run("view.next_tab");
        expect(state, editor.scene() != before);
    }
}

void goToAnything(benchmark::State& state) {
    const Editor editor(state);
    for ([[maybe_unused]] const auto pass : state) {
        const std::string wanted = editor.scene() == "scene0" ? "scene1" : "scene0";
        editor.run("view.items");
        Editor::search(QString::fromStdString(wanted));
        expect(state, editor.scene() == wanted);
    }
}

void searchCommands(benchmark::State& state) {
    const Editor editor(state);
    for ([[maybe_unused]] const auto pass : state) {
        const std::string before = editor.scene();
        editor.run("view.commands");
        Editor::search("next tab");
        expect(state, editor.scene() != before);
    }
}

void toggleDrawer(benchmark::State& state) {
    const Editor editor(state);
    const QDockWidget* problems = editor.workbench().panel(PanelId::Problems);
    for ([[maybe_unused]] const auto pass : state) {
        const bool wasOpen = problems->isVisible();
        editor.run("view.problems");
        expect(state, problems->isVisible() != wasOpen);
    }
}

void pressTab(benchmark::State& state) {
    const Editor editor(state);
    for ([[maybe_unused]] const auto pass : state) {
        QWidget* before = editor.window.focusWidget();
        QTest::keyClick(before, Qt::Key_Tab);
        QApplication::processEvents();
        expect(state, editor.window.focusWidget() != before);
    }
}

void switchTheme(benchmark::State& state) {
    const Editor editor(state);
    for ([[maybe_unused]] const auto pass : state) {
        applyTheme(theme().kind == ThemeKind::Dark ? ThemeKind::Light : ThemeKind::Dark);
        QApplication::processEvents();
        expect(state, editor.window.palette().window().color() == theme().window);
    }
}

void sizes(benchmark::internal::Benchmark* runs) {
    runs->Arg(50)->Arg(500)->Iterations(20)->Unit(benchmark::kMillisecond);
}

BENCHMARK(switchTab)->Name("window/switch_tab")->Apply(sizes);
BENCHMARK(goToAnything)->Name("window/go_to_anything")->Apply(sizes);
BENCHMARK(searchCommands)->Name("window/search_commands")->Apply(sizes);
BENCHMARK(toggleDrawer)->Name("window/toggle_drawer")->Apply(sizes);
BENCHMARK(pressTab)->Name("window/press_tab")->Apply(sizes);
BENCHMARK(switchTheme)->Name("window/switch_theme")->Apply(sizes);

} // namespace
} // namespace footlight::bench
