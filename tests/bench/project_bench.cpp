// What a user waits for in a game of many scenes, which is each benchmark's argument.
// The CPU time is that of the window's thread alone.

#include "editor/app/layers.h"
#include "editor/document/document.h"
#include "editor/document/rename.h"
#include "editor/ui/studio/studio.h"
#include "editor/ui/waiting.h"
#include "editor/ui/window/workbench.h"
#include "tests/bench/bench.h"
#include "tests/bench/large_game.h"

#include <QApplication>

namespace footlight::bench {
namespace {

/// Until the window shows the first scene.
void openGame(benchmark::State& state) {
    const LargeGame game(state.range());
    for ([[maybe_unused]] const auto pass : state) {
        const auto document = Document::open(game.path()).value();
        Studio studio(*document);
        Workbench workbench(studio);
        installLayers(workbench);
        workbench.resize(1280, 720);
        workbench.show();
        studio.navigation().open({FileKind::Scene, "scene0"});
        QApplication::processEvents();
    }
}

void check(benchmark::State& state) {
    const LargeGame game(state.range());
    for ([[maybe_unused]] const auto pass : state) {
        const Project project(openFolder(game.path()).value());
        if (!compile(project, {.warnings = true, .takes = true, .decodeAssets = true}).diagnostics.empty())
            state.SkipWithError("the game has problems");
    }
}

/// Every scene uses the variable, so every scene's file changes.
void renameVariable(benchmark::State& state, Document& document, int pass) {
    awaitCheck(document);
    const auto variable =
        referenceAt(document.compilation(), "game.json", {"vars", pass % 2 == 0 ? "score" : "points"});
    if (!renameEverywhere(document, variable.value(), pass % 2 == 0 ? "points" : "score"))
        state.SkipWithError("the rename was refused");
}

void renameInEveryScene(benchmark::State& state) {
    const LargeGame game(state.range());
    const auto document = Document::open(game.path()).value();
    showProgressOf(*document);
    int passes = 0;
    for ([[maybe_unused]] const auto pass : state)
        renameVariable(state, *document, passes++);
}

void saveEveryScene(benchmark::State& state) {
    const LargeGame game(state.range());
    const auto document = Document::open(game.path()).value();
    showProgressOf(*document);
    int passes = 0;
    for ([[maybe_unused]] const auto pass : state) {
        state.PauseTiming();
        renameVariable(state, *document, passes++);
        state.ResumeTiming();
        if (!document->save())
            state.SkipWithError("the save failed");
    }
}

void sizes(benchmark::internal::Benchmark* runs) {
    runs->Arg(50)->Arg(500)->Iterations(3)->Unit(benchmark::kMillisecond);
}

BENCHMARK(openGame)->Name("project/open")->Apply(sizes);
BENCHMARK(check)->Name("project/check")->Apply(sizes);
BENCHMARK(renameInEveryScene)->Name("project/rename")->Apply(sizes)->Arg(2000);
BENCHMARK(saveEveryScene)->Name("project/save")->Apply(sizes)->Arg(2000);

} // namespace
} // namespace footlight::bench
