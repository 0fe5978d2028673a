#include "engine/base/maths.h"
#include "tests/editor/paint/painter.h"

#include <benchmark/benchmark.h>

using namespace footlight;
using namespace footlight::test;

namespace {

/// Arguments: the image's side, and whether it is in full colour.
Image canvasFor(const benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    const Image image = blankImage({side, side}, artPalette());
    return state.range(1) ? toFullColor(image) : image;
}

void largeAndSmall(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgNames({"side", "full_color"})->ArgsProduct({{256, 4096}, {0, 1}})->Unit(benchmark::kMillisecond);
}

void expect(benchmark::State& state, bool tookEffect) {
    if (!tookEffect)
        state.SkipWithError("the gesture changed nothing");
}

/// From the mouse event until the window is painted, in a stroke that has already crossed the image.
void timeMoves(benchmark::State& state, const Painter& user) {
    const int side = static_cast<int>(state.range(0));
    user.press({});
    user.moveTo({side - 1, side - 1});
    int step = 0;
    for ([[maybe_unused]] auto _ : state) {
        step += side / 128;
        user.moveTo({std::abs(step % (2 * side) - side), std::abs(step / 3 % (2 * side) - side)});
        QApplication::processEvents();
    }
    user.release({side / 2, side / 2});
    expect(state, user.steps() == 1);
}

void toolMove(benchmark::State& state, const char* keys) {
    const Painter user(canvasFor(state), {}, "backgrounds/sky.pcx");
    user.find<QSpinBox>("brush_size").setValue(16);
    Painter::keys(keys);
    timeMoves(state, user);
}
BENCHMARK_CAPTURE(toolMove, brush, "B")->Apply(largeAndSmall);
BENCHMARK_CAPTURE(toolMove, filled_ellipse, "Shift+U, Shift+F")->Apply(largeAndSmall);
BENCHMARK_CAPTURE(toolMove, gradient, "Shift+G")->Apply(largeAndSmall);

void brushMoveInANewColor(benchmark::State& state) {
    const Painter user(canvasFor(state), {}, "backgrounds/sky.pcx");
    user.find<QLineEdit>("hex").selectAll();
    QTest::keyClicks(&user.find<QLineEdit>("hex"), "#abcdef\r");
    timeMoves(state, user);
}
BENCHMARK(brushMoveInANewColor)->Apply(largeAndSmall);

/// Each pass must make one undo step, and ends once that is on screen.
void timeSteps(benchmark::State& state, const Painter& user, const std::function<void()>& gesture) {
    for ([[maybe_unused]] auto _ : state) {
        gesture();
        QApplication::processEvents();
    }
    expect(state, user.steps() == state.iterations());
}

void toolClick(benchmark::State& state, const char* key) {
    const Painter user(canvasFor(state), {}, "backgrounds/sky.pcx");
    Painter::keys(key);
    timeSteps(state, user, [&] {
        user.click({100, 100});
        Painter::keys("X");
    });
}
BENCHMARK_CAPTURE(toolClick, pencil, "B")->Apply(largeAndSmall)->Iterations(20);
BENCHMARK_CAPTURE(toolClick, fill, "G")->Apply(largeAndSmall)->Iterations(8);

void transformFrame(benchmark::State& state, const char* keys) {
    Image image = canvasFor(state);
    paint::fillRect(image, {0, 0, 9, 9}, image.indexed() ? paint::indexPixel(1) : paint::pixelOf(artPalette()[1]));
    const Painter user(image, {}, "backgrounds/sky.pcx");
    timeSteps(state, user, [&] { Painter::keys(keys); });
}
BENCHMARK_CAPTURE(transformFrame, flip, "Shift+H")->Apply(largeAndSmall)->Iterations(4);
BENCHMARK_CAPTURE(transformFrame, turn, "Ctrl+]")->Apply(largeAndSmall)->Iterations(4);
BENCHMARK_CAPTURE(transformFrame, flip_selected, "Ctrl+A, Shift+H")->Apply(largeAndSmall)->Iterations(4);

void undoOrRedoFill(benchmark::State& state) {
    Painter user(canvasFor(state), {}, "backgrounds/sky.pcx");
    Painter::keys("G");
    user.click({100, 100});
    Painter::keys("X");
    user.click({100, 100});
    for ([[maybe_unused]] auto _ : state) {
        const int before = user.steps();
        Painter::keys(before == 2 ? "Ctrl+Z" : "Ctrl+Y");
        QApplication::processEvents();
        expect(state, user.steps() != before);
    }
}
BENCHMARK(undoOrRedoFill)->Apply(largeAndSmall);

/// In a game whose every scene has players that show the sprite and name its frames.
void duplicateFrame(benchmark::State& state) {
    Texts texts{{"sprites/hero.json", R"({"frame_size": [32, 32]})"}};
    for (int scene = 0; scene < state.range(0); ++scene)
        texts["scenes/s" + std::to_string(scene) + ".json"] = R"({"players": [
            {"name": "a", "sprite": "hero", "frame": 7, "machine": {"cues": [{"on": "hit b", "do": ["other.frame = 5"]}]}},
            {"name": "b", "sprite": "hero", "machine": {"enter": ["frame = 6"]}}]})";
    const Painter user(blankImage({256, 32}, artPalette()), texts);
    timeSteps(state, user, [] { Painter::keys("N"); });
}
BENCHMARK(duplicateFrame)->ArgName("scenes")->Arg(50)->Arg(500)->Iterations(8)->Unit(benchmark::kMillisecond);

/// Short runs from a ramp of colours, as in tiled art.
void decodePcx(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    Image image = blankImage({side, side}, Palette(256));
    Random random;
    for (std::size_t i = 0; i < image.pixels.size();) {
        const auto length =
            std::min<std::size_t>(std::array{1, 1, 1, 2, 2, 3, 4, 13}[random.below(8)], image.pixels.size() - i);
        std::fill_n(&image.pixels[i], length, random.below(256));
        i += length;
    }
    const Bytes file = valueOf(encodeImage(image, ImageFormat::Pcx));
    for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(decodeImage(file));
    state.SetItemsProcessed(state.iterations() * image.size.area());
}
BENCHMARK(decodePcx)->Arg(256)->Arg(4096)->Unit(benchmark::kMillisecond);

} // namespace
