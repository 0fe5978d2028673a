#include "editor/cues/diagram/view.h"
#include "editor/cues/form/row.h"
#include "editor/cues/form/view.h"
#include "editor/cues/text/view.h"
#include "editor/cues/workspace.h"
#include "editor/document/document.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QTest>
#include <random>

namespace footlight {
namespace {

constexpr const char* roleFile = "roles/hero.json";

GameFiles gameWithMachine(const QString& machine) {
    const auto file = [](const QString& text) { return fileInMemory(share(text.toStdString())); };
    return {{"game.json", file(R"({"format": 1, "start": "a"})")},
            {"scenes/a.json", file(R"({"players": [{"name": "hero", "role": "hero"}]})")},
            {roleFile, file(R"({"machine": )" + machine + "}")}};
}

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
    return gameWithMachine(R"({"states": [)" + groups.join(",\n") + "]}");
}

/// The hardest shape to lay out: no groups, and each state has a cue to the next and one to anywhere.
GameFiles tangledGameOf(int states) {
    std::mt19937 random(states);
    QStringList all;
    for (int state = 0; state < states; ++state)
        all << QStringLiteral(
                   R"~({"name": "state %1", "steps": ["say('Line %1')"], "cues": [{"on": "done", "to": "state %2"}, {"on": "press space", "to": "state %3"}]})~")
                   .arg(state)
                   .arg((state + 1) % states)
                   .arg(random() % states);
    return gameWithMachine(R"({"states": [)" + all.join(",\n") + "]}");
}

GameFiles gameWithSteps(int count) {
    QStringList steps;
    for (int step = 0; step < count; ++step)
        steps << QStringLiteral("\"walk_to(%1, 20, 2)\"").arg(step);
    return gameWithMachine(R"({"steps": [)" + steps.join(",\n") + "]}");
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
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    ChartStateId find(std::string_view name) { return workspace.machine().chart().find(name); }
    /// Shows a state at its own size, and gives its middle in the diagram's widget.
    QPoint lookAt(std::string_view name) {
        DiagramView& diagram = *workspace.diagram();
        const Rect box = diagram.chartLayout()[find(name)].box;
        diagram.zoomBy(1 / diagram.zoom());
        diagram.bringIntoView(box);
        settle();
        return diagram.toWidget(box).center().toPoint();
    }

    Document document;
    Studio studio{document};
    CueWorkspace workspace{studio, {FileKind::Role, "hero"}};
};

/// From the files' bytes to a painted diagram with its problems marked.
void openMachine(benchmark::State& state) {
    const GameFiles files = gameOf(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] auto pass : state) {
        Opened opened(files);
        if (std::ssize(opened.workspace.diagram()->chartLayout().states) != state.range(0) + 1)
            state.SkipWithError("the states were not laid out");
    }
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
template <GameFiles (*makeGame)(int)>
void nudgeState(benchmark::State& state) {
    Opened opened(makeGame(static_cast<int>(state.range(0))));
    opened.lookAt("state 15");
    opened.workspace.machine().select({{opened.find("state 15")}});
    for (bool right = true; [[maybe_unused]] auto pass : state) {
        const std::optional<Point> before = opened.workspace.machine().chart()[opened.find("state 15")].at;
        QTest::keyClick(opened.workspace.diagram(), std::exchange(right, !right) ? Qt::Key_Right : Qt::Key_Left,
                        Qt::ShiftModifier);
        Opened::settle();
        if (opened.workspace.machine().chart()[opened.find("state 15")].at == before)
            state.SkipWithError("the state did not move");
    }
}

/// One step of the pointer while it holds a state.
void dragState(benchmark::State& state) {
    Opened opened(gameOf(static_cast<int>(state.range(0))));
    DiagramView& diagram = *opened.workspace.diagram();
    const QPoint grip = opened.lookAt("state 15");
    QTest::mousePress(&diagram, Qt::LeftButton, {}, grip);
    for (int step = 0; [[maybe_unused]] auto pass : state) {
        QTest::mouseMove(&diagram, grip + QPoint(16 + 8 * (step++ % 8), 0));
        Opened::settle();
    }
    QTest::mouseRelease(&diagram, Qt::LeftButton, {}, grip);
    if (!opened.workspace.machine().chart()[opened.find("state 15")].at)
        state.SkipWithError("the state was not held");
}

/// From a click on a state to its form.
void selectState(benchmark::State& state) {
    Opened opened(gameOf(static_cast<int>(state.range(0))));
    const std::array names{"state 15", "state 16"};
    for (int turn = 0; [[maybe_unused]] auto pass : state) {
        const char* name = names[turn++ % 2];
        state.PauseTiming();
        const QPoint point = opened.lookAt(name);
        state.ResumeTiming();
        QTest::mouseClick(opened.workspace.diagram(), Qt::LeftButton, {}, point);
        Opened::settle();
        if (opened.workspace.machine().current() != ChartItem{opened.find(name)})
            state.SkipWithError("the state was not selected");
    }
}

/// One notch of the wheel, with the whole machine in view.
void zoomDiagram(benchmark::State& state) {
    Opened opened(gameOf(static_cast<int>(state.range(0))));
    DiagramView& diagram = *opened.workspace.diagram();
    for (int notch = 120; [[maybe_unused]] auto pass : state) {
        const double before = diagram.zoom();
        const QPoint middle = diagram.rect().center();
        QWheelEvent wheel(middle, diagram.mapToGlobal(middle), {}, {0, std::exchange(notch, -notch)}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&diagram, &wheel);
        Opened::settle();
        if (diagram.zoom() == before)
            state.SkipWithError("the zoom did not change");
    }
}

/// A click that opens or closes one row of a script of so many steps.
void openRow(benchmark::State& state) {
    Opened opened(gameWithSteps(static_cast<int>(state.range(0))));
    const FormView& form = *opened.workspace.form();
    for (bool opens = true; [[maybe_unused]] auto pass : state) {
        QTest::mouseClick(form.widget()->findChild<FormRow*>(), Qt::LeftButton);
        Opened::settle();
        if (qobject_cast<MachinePage*>(form.widget())->focus().isOpen != std::exchange(opens, !opens))
            state.SkipWithError("the row did not follow");
    }
}

/// From a key on a row of such a script to the list of actions, narrowed to that letter.
void listActions(benchmark::State& state) {
    Opened opened(gameWithSteps(static_cast<int>(state.range(0))));
    for ([[maybe_unused]] auto pass : state) {
        QTest::keyClick(opened.workspace.form()->findChild<FormRow*>(), 'w');
        Opened::settle();
        if (QWidget* list = QApplication::activePopupWidget())
            list->close();
        else
            state.SkipWithError("no list opened");
    }
}

void ofStates(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(20)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
}

void ofSteps(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(25)->Arg(250)->Unit(benchmark::kMillisecond);
}

BENCHMARK(openMachine)->Name("cues/open")->Apply(ofStates);
BENCHMARK(errorsAfterKeystroke)->Name("cues/keystroke")->Apply(ofStates);
BENCHMARK(nudgeState<gameOf>)->Name("cues/edit")->Apply(ofStates);
BENCHMARK(nudgeState<tangledGameOf>)
    ->Name("cues/edit_tangled")
    ->Arg(20)
    ->Arg(60)
    ->Arg(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(dragState)->Name("cues/drag")->Apply(ofStates);
BENCHMARK(selectState)->Name("cues/select")->Apply(ofStates);
BENCHMARK(zoomDiagram)->Name("cues/zoom")->Apply(ofStates);
BENCHMARK(openRow)->Name("cues/open_row")->Apply(ofSteps);
BENCHMARK(listActions)->Name("cues/list_actions")->Apply(ofSteps);

} // namespace
} // namespace footlight
