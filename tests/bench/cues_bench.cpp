#include "editor/cues/diagram/view.h"
#include "editor/cues/text/view.h"
#include "editor/cues/workspace.h"
#include "editor/document/document.h"
#include "tests/bench/bench.h"

#include <QTest>
#include <random>

namespace footlight {
namespace {

constexpr const char* roleFile = "roles/hero.json";

/// Groups of ten states. Each state has two actions, a cue to the next one, and a cue to another of its group or, one
/// time in ten, to anywhere.
GameFiles gameOf(int states) {
    std::mt19937 random(states);
    QStringList groups;
    for (int first = 0; first < states; first += 10) {
        QStringList children;
        for (int state = first + 1; state < first + 10; ++state) {
            const auto other = static_cast<int>(random() % 10 == 0 ? random() % states : first + 1 + random() % 9);
            children << QStringLiteral(
                            "{\"name\": \"state %1\", \"enter\": [\"vx = %1\", \"flip_x = vx < 0\"], \"cues\": [\n"
                            "  {\"on\": \"after 1s\", \"to\": \"state %2\"},\n"
                            "  {\"on\": \"press space\", \"if\": \"x > %1\", \"to\": \"state %3\"}]}")
                            .arg(state)
                            .arg((state + 1) % states)
                            .arg(other);
        }
        groups << QStringLiteral("{\"name\": \"state %1\", \"states\": [\n%2]}").arg(first).arg(children.join(",\n"));
    }
    const auto file = [](const QString& text) { return fileInMemory(share(text.toStdString())); };
    return {{"game.json", file(R"({"format": 1, "start": "a"})")},
            {"scenes/a.json", file(R"({"players": [{"name": "hero", "role": "hero"}]})")},
            {roleFile, file(R"({"machine": {"states": [)" + groups.join(",\n") + "]}}")}};
}

struct Opened {
    explicit Opened(const GameFiles& files) : document(files) {
        workspace.resize(760, 600);
        workspace.show();
        settle();
    }
    static void settle() {
        for (int pass = 0; pass < 3; ++pass)
            QCoreApplication::processEvents();
    }

    Document document;
    Studio studio{document};
    CueWorkspace workspace{studio, {FileKind::Role, "hero"}};
};

/// From the files' bytes to a painted diagram with its problems marked.
void openMachine(benchmark::State& state) {
    const GameFiles files = gameOf(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto pass : state)
        const Opened opened(files);
}

/// From a key that makes or mends an error to the repainted text.
void errorsAfterKeystroke(benchmark::State& state) {
    Opened opened(gameOf(static_cast<int>(state.range(0))));
    opened.workspace.showView(CueWorkspace::View::Text);
    TextView& text = opened.workspace.text();
    text.find("vx = 15");
    text.moveCursor(QTextCursor::Right);
    for (bool breaks = true; [[maybe_unused]] auto pass : state) {
        QTest::keyClick(&text, breaks ? Qt::Key_Plus : Qt::Key_Backspace);
        Opened::settle();
        if (std::ranges::any_of(text.problems(), &CodeEdit::Problem::isError) != std::exchange(breaks, !breaks))
            state.SkipWithError("the problems did not follow");
    }
}

/// An edit that is laid out and painted anew.
void nudgeState(benchmark::State& state) {
    Opened opened(gameOf(static_cast<int>(state.range(0))));
    opened.workspace.machine().select({{opened.workspace.machine().chart().find("state 15")}});
    for (bool right = true; [[maybe_unused]] auto pass : state) {
        QTest::keyClick(opened.workspace.diagram(), std::exchange(right, !right) ? Qt::Key_Right : Qt::Key_Left,
                        Qt::ShiftModifier);
        Opened::settle();
    }
}

/// One step of the pointer while it holds a state.
void dragState(benchmark::State& state) {
    Opened opened(gameOf(static_cast<int>(state.range(0))));
    DiagramView& diagram = *opened.workspace.diagram();
    const Rect box = diagram.chartLayout()[opened.workspace.machine().chart().find("state 15")].box;
    diagram.zoomBy(1 / diagram.zoom());
    diagram.bringIntoView(box);
    const QPoint grip = diagram.toWidget(box).center().toPoint();
    QTest::mousePress(&diagram, Qt::LeftButton, {}, grip);
    for (int step = 0; [[maybe_unused]] auto pass : state) {
        QTest::mouseMove(&diagram, grip + QPoint(16 + 8 * (step++ % 8), 0));
        Opened::settle();
    }
    QTest::mouseRelease(&diagram, Qt::LeftButton, {}, grip);
}

BENCHMARK(openMachine)->Name("cues/open")->Arg(20)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(errorsAfterKeystroke)->Name("cues/keystroke")->Arg(20)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(nudgeState)->Name("cues/edit")->Arg(20)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
BENCHMARK(dragState)->Name("cues/drag")->Arg(20)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace footlight
