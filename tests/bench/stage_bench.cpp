#include "editor/document/document.h"
#include "editor/document/rename.h"
#include "editor/stage/install.h"
#include "editor/stage/stage_canvas.h"
#include "editor/ui/workbench.h"
#include "engine/base/maths.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QMouseEvent>

namespace footlight::bench {
namespace {

constexpr const char* crowdFile = "scenes/crowd.json";

/// The pirates, with one more scene of so many players that sorts by y. They all fit on the stage at once.
GameFiles crowdedGame(std::int64_t count) {
    Random random(1);
    std::string text = R"({"background": "quay", "sort": "y", "players": [)";
    for (std::int64_t index = 0; index < count; ++index) {
        text += (index == 0 ? "\n" : ",\n") + std::string(R"({"sprite": "crab", "name": "crab_)") +
                std::to_string(index) + R"(", "x": )" + std::to_string(random.below(320)) + R"(, "y": )" +
                std::to_string(random.below(240)) + "}";
    }
    GameFiles files = *openFolder(sourceFolder() / "samples/pirates");
    files[crowdFile] = fileInMemory(share(text + "]}\n"));
    return files;
}

struct CrowdedStage {
    explicit CrowdedStage(const benchmark::State& state)
        : document(crowdedGame(state.range(0))), studio(document), bench(studio) {
        installStage(bench);
        bench.resize(1280, 720);
        bench.show();
        studio.open({FileKind::Scene, "crowd"});
        settle();
        canvas = bench.findChild<StageCanvas*>();
        if (state.range(1) != 0)
            studio.select(canvas->layout()->objectsIn(everywhere));
        settle();
    }

    /// A change is followed by a refresh, and that by painting.
    static void settle() {
        for (int round = 0; round < 3; ++round)
            QApplication::processEvents();
    }

    void send(QEvent::Type type, Vec2 point) const {
        const QPointF at = canvas->toWidget(point);
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(canvas, &event);
        settle();
    }

    Document document;
    Studio studio;
    Workbench bench;
    StageCanvas* canvas;
};

/// One frame of a drag: the pointer moves, and the whole window is brought up to date.
void stageDrag(benchmark::State& state) {
    const CrowdedStage stage(state);
    stage.send(QEvent::MouseButtonPress, {160, 120});
    int frame = 0;
    for ([[maybe_unused]] auto _ : state)
        stage.send(QEvent::MouseMove, {160.0 + ++frame % 20, 125.0 + frame % 13});
}
BENCHMARK(stageDrag)->ArgNames({"players", "all"})->ArgsProduct({{50, 5000}, {0, 1}})->Unit(benchmark::kMillisecond);

/// From a key to the window: the edit, compiling, staging, the cast list, the inspector and painting.
void stageNudge(benchmark::State& state) {
    const CrowdedStage stage(state);
    stage.send(QEvent::MouseButtonPress, {160, 120});
    stage.send(QEvent::MouseButtonRelease, {160, 120});
    if (state.range(1) != 0)
        stage.canvas->context().studio().select(stage.canvas->layout()->objectsIn(everywhere));
    int frame = 0;
    for ([[maybe_unused]] auto _ : state) {
        QKeyEvent key(QEvent::KeyPress, ++frame % 2 == 0 ? Qt::Key_Left : Qt::Key_Right, {});
        QApplication::sendEvent(stage.canvas, &key);
        CrowdedStage::settle();
    }
}
BENCHMARK(stageNudge)->ArgNames({"players", "all"})->ArgsProduct({{50, 5000}, {0, 1}})->Unit(benchmark::kMillisecond);

void renameSprite(benchmark::State& state) {
    Document document(crowdedGame(state.range(0)));
    for ([[maybe_unused]] auto _ : state) {
        if (!renameEverywhere(document, *document.project().find(FileKind::Sprite, "crab"), "lobster"))
            state.SkipWithError("refused");
        document.undo();
    }
}
BENCHMARK(renameSprite)->Arg(50)->Arg(5000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace footlight::bench
