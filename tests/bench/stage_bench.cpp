// Each gesture of the stage and the browser, from the event until the whole window is up to date.

#include "editor/document/document.h"
#include "editor/document/rename.h"
#include "editor/project/browser_tree.h"
#include "editor/project/install.h"
#include "editor/stage/canvas/stage_canvas.h"
#include "editor/stage/install.h"
#include "editor/ui/window/workbench.h"
#include "engine/base/maths.h"
#include "engine/image/image_file.h"
#include "tests/bench/bench.h"
#include "tests/bench/large_game.h"
#include "tests/support/terrain_sheets.h"

#include <QApplication>
#include <QMouseEvent>

namespace footlight::bench {
namespace {

constexpr const char* sceneFile = "scenes/crowd.json";

/// The pirates, with one more scene.
GameFiles piratesWith(const std::string& scene) {
    GameFiles files = *openFolder(sourceFolder() / "samples/pirates");
    files[sceneFile] = fileInMemory(share(scene));
    return files;
}

/// So many players, sorted by y. They all fit on the stage at once.
GameFiles crowdedGame(std::int64_t count) {
    Random random(1);
    std::string text = R"({"background": "quay", "sort": "y", "players": [)";
    for (std::int64_t index = 0; index < count; ++index) {
        text += (index == 0 ? "\n" : ",\n") + std::string(R"({"sprite": "crab", "name": "crab_)") +
                std::to_string(index) + R"(", "x": )" + std::to_string(random.below(320)) + R"(, "y": )" +
                std::to_string(random.below(240)) + "}";
    }
    return piratesWith(text + "]}\n");
}

/// One tile layer, 20 cells high.
GameFiles tiledGame(std::int64_t cells) {
    std::string row = "[0";
    for (std::int64_t column = 1; column < cells / 20; ++column)
        row += ", 0";
    std::string text = R"({"players": [{"name": "map", "sprite": "crab", "tiles": [)";
    for (int line = 0; line < 20; ++line)
        text += (line == 0 ? "\n" : ",\n") + row + "]";
    return piratesWith(text + "]}]}\n");
}

/// A change is followed by a refresh, and that by painting.
void settle() {
    for (int round = 0; round < 3; ++round)
        QApplication::processEvents();
}

void expect(benchmark::State& state, bool tookEffect) {
    if (!tookEffect)
        state.SkipWithError("the gesture did nothing");
}

struct Window {
    explicit Window(GameFiles files, const std::string& scene = "crowd") : document(std::move(files)) {
        installStage(bench);
        installProject(bench);
        bench.resize(1280, 720);
        bench.show();
        studio.navigation().open({FileKind::Scene, scene});
        settle();
        canvas = bench.findChild<StageCanvas*>();
    }

    void send(QEvent::Type type, Vec2 point) const {
        const QPointF at = canvas->toWidget(point);
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(canvas, &event);
        settle();
    }

    void run(const QString& action) {
        studio.actions().find(action)->trigger();
        settle();
    }

    /// A pixel of the player that is so far from the front.
    Vec2 gripOf(std::size_t depth) const {
        const SharedLayout layout = canvas->layout();
        const std::size_t player = layout->backToFront().rbegin()[static_cast<std::ptrdiff_t>(depth)];
        return Box::of(layout->bounds({ObjectKind::Player, player})).centre();
    }

    void click(Vec2 point) const {
        send(QEvent::MouseButtonPress, point);
        send(QEvent::MouseButtonRelease, point);
    }

    /// One player, or all.
    void select(bool all) {
        click(gripOf(0));
        if (all)
            run("edit.select_all");
    }

    Document document;
    Studio studio{document};
    Workbench bench{studio};
    StageCanvas* canvas;
};

void crowds(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"players", "all"})->ArgsProduct({{50, 500, 5000}, {0, 1}})->Unit(benchmark::kMillisecond);
}

void stageSelect(benchmark::State& state) {
    Window window(crowdedGame(state.range(0)));
    const Vec2 grip = window.gripOf(0);
    bool selects = false;
    for ([[maybe_unused]] auto _ : state) {
        selects = !selects;
        if (selects && state.range(1) != 0)
            window.run("edit.select_all");
        else
            window.click(selects ? grip : Vec2{-60, -60});
        expect(state, window.studio.selection().objects().empty() != selects);
    }
}
BENCHMARK(stageSelect)->Apply(crowds);

/// One frame of a drag.
void stageDrag(benchmark::State& state) {
    Window window(crowdedGame(state.range(0)));
    window.select(state.range(1) != 0);
    const Vec2 grip = window.gripOf(0);
    window.send(QEvent::MouseButtonPress, grip);
    int frame = 0;
    for ([[maybe_unused]] auto _ : state) {
        ++frame;
        window.send(QEvent::MouseMove, grip - Vec2{5.0 + frame % 20, 5.0 + frame % 13});
    }
    window.send(QEvent::MouseButtonRelease, grip - Vec2{5, 5});
    expect(state, window.document.undoStack().count() == 1);
}
BENCHMARK(stageDrag)->Apply(crowds);

/// The edit, compiling, staging, the cast list, the inspector and painting.
void stageNudge(benchmark::State& state) {
    Window window(crowdedGame(state.range(0)));
    window.select(state.range(1) != 0);
    const SceneObject moved = window.studio.selection().objects().at(0);
    int frame = 0;
    for ([[maybe_unused]] auto _ : state) {
        const Vec2 before = window.canvas->layout()->position(moved);
        QKeyEvent key(QEvent::KeyPress, ++frame % 2 == 0 ? Qt::Key_Left : Qt::Key_Right, {});
        QApplication::sendEvent(window.canvas, &key);
        settle();
        expect(state, window.canvas->layout()->position(moved) != before);
    }
}
BENCHMARK(stageNudge)->Apply(crowds);

/// A command, and its undoing.
void stageCommand(benchmark::State& state, const char* action) {
    Window window(crowdedGame(state.range(0)));
    window.select(state.range(1) != 0);
    const Selection selection = window.studio.selection().objects();
    for ([[maybe_unused]] auto _ : state) {
        window.studio.selection().select(selection);
        window.run(action);
        expect(state, window.document.undoStack().canUndo());
        window.run("edit.undo");
    }
}
BENCHMARK_CAPTURE(stageCommand, duplicate, "edit.duplicate")->Apply(crowds);
BENCHMARK_CAPTURE(stageCommand, delete, "edit.delete")->Apply(crowds);
BENCHMARK_CAPTURE(stageCommand, flip, "stage.flip_x")->Apply(crowds);

/// A stroke that reaches one more cell.
void tileStroke(benchmark::State& state) {
    Window window(tiledGame(state.range()));
    window.run("stage.tile_erase");
    const Size cell = window.canvas->layout()->sheet(0)->frameSize;
    window.send(QEvent::MouseButtonPress, {});
    int step = 0;
    for ([[maybe_unused]] auto _ : state) {
        ++step;
        window.send(QEvent::MouseMove, {1.0 * step * cell.width, 0});
        const SharedLayout shown = window.canvas->layout();
        expect(state, !shown->world().covers(shown->id(0), {step * cell.width, 0}));
    }
    window.send(QEvent::MouseButtonRelease, {});
    expect(state, window.document.undoStack().count() == 1);
}
BENCHMARK(tileStroke)->ArgName("cells")->Arg(3000)->Arg(30'000)->Iterations(100)->Unit(benchmark::kMillisecond);

/// A field of 1000 by 1000 cells of one terrain.
GameFiles terrainGame() {
    const std::vector<TerrainPattern> patterns = patternsOf(Joins::Both, 1);
    Json tiles = Json::object();
    for (std::size_t frame = 0; frame < patterns.size(); ++frame)
        tiles.set(std::to_string(frame),
                  Json::object().set("terrains", Json::object().set("land", Json::ofText(patterns[frame].text(1)))));
    const std::string row = toJsonText(Json::ofIntegers(std::vector(1000, TileCell::empty)));
    std::string text = R"({"size": [16000, 16000], "players": [{"name": "map", "sprite": "land", "tiles": [)";
    for (int line = 0; line < 1000; ++line)
        text += (line == 0 ? "\n" : ",\n") + (line < 4 ? row : toJsonText(Json::ofIntegers(std::vector(1000, 46))));
    GameFiles files = piratesWith(text + "]}]}\n");
    files["sprites/land.pcx"] =
        fileInMemory(share(*encodeImage(test::terrainSheet(patterns, Joins::Both, 12), ImageFormat::Pcx)));
    files["sprites/land.json"] = fileInMemory(
        share(R"({"frame_size": [16, 16], "terrains": {"land": {}}, "tiles": )" + toJsonText(tiles) + "}"));
    return files;
}

/// A terrain's stroke reaches one more cell, and the stage is painted.
void terrainStroke(benchmark::State& state) {
    Window window(terrainGame());
    window.run("stage.stamp");
    window.send(QEvent::MouseButtonPress, {8, 24});
    int step = 0;
    for ([[maybe_unused]] auto _ : state) {
        const Point pixel{8 + 16 * ++step, 24};
        window.send(QEvent::MouseMove, {1.0 * pixel.x, 1.0 * pixel.y});
        const SharedLayout shown = window.canvas->layout();
        expect(state, shown->world().covers(shown->id(0), pixel));
    }
    window.send(QEvent::MouseButtonRelease, {});
    expect(state, window.document.undoStack().count() == 1);
}
BENCHMARK(terrainStroke)->Iterations(100)->Unit(benchmark::kMillisecond);

/// A whole click with a terrain: the press, and the undo step that the release makes.
void terrainClick(benchmark::State& state) {
    Window window(terrainGame());
    window.run("stage.stamp");
    int step = 0;
    for ([[maybe_unused]] auto _ : state) {
        window.click({8.0 + 16 * step++, 24});
        expect(state, window.document.undoStack().count() == step);
    }
}
BENCHMARK(terrainClick)->Iterations(10)->Unit(benchmark::kMillisecond);

/// One more letter in the browser's search, or one fewer, in a game of so many scenes.
void browserSearch(benchmark::State& state) {
    const LargeGame game(state.range());
    Window window(*openFolder(game.path()), "scene0");
    auto* tree = window.bench.findChild<BrowserTree*>();
    bool narrows = false;
    for ([[maybe_unused]] auto _ : state) {
        narrows = !narrows;
        tree->setSearch(narrows ? "scene1" : "s");
        settle();
        expect(state,
               (tree->rowOf({BrowserTree::Entry::Sort::Item, {FileKind::Scene, "scene0"}}) == nullptr) == narrows);
    }
}
BENCHMARK(browserSearch)->ArgName("scenes")->Arg(50)->Arg(500)->Unit(benchmark::kMillisecond);

/// An arrow key on the map, which makes the next scene the current one.
void mapStep(benchmark::State& state) {
    const LargeGame game(state.range());
    Window window(*openFolder(game.path()), "scene0");
    window.run("stage.map");
    QWidget* map = window.bench.currentWorkspace()->focusProxy();
    int step = 0;
    for ([[maybe_unused]] auto _ : state) {
        const std::string before = window.studio.selection().scene();
        for (const int key :
             ++step % 2 == 1 ? std::array{Qt::Key_Down, Qt::Key_Right} : std::array{Qt::Key_Up, Qt::Key_Left}) {
            QKeyEvent event(QEvent::KeyPress, key, {});
            if (window.studio.selection().scene() == before)
                QApplication::sendEvent(map, &event);
        }
        settle();
        expect(state, window.studio.selection().scene() != before);
    }
}
BENCHMARK(mapStep)->ArgName("scenes")->Arg(50)->Arg(500)->Unit(benchmark::kMillisecond);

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
