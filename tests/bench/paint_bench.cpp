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

/// From the mouse event until the window is painted, in a stroke that has already crossed the image.
void brushMove(benchmark::State& state) {
    const Painter user(canvasFor(state), {}, "backgrounds/sky.pcx");
    const int side = static_cast<int>(state.range(0));
    user.find<QSpinBox>("brush_size").setValue(16);
    user.press({});
    user.moveTo({side - 1, side - 1});
    int step = 0;
    for ([[maybe_unused]] auto _ : state) {
        step += side / 128;
        user.moveTo({std::abs(step % (2 * side) - side), std::abs(step / 3 % (2 * side) - side)});
        QApplication::processEvents();
    }
    user.release({});
}
BENCHMARK(brushMove)->Apply(largeAndSmall);

/// A whole stroke of one point, from the press until it is an undo step on screen.
void pencilClick(benchmark::State& state) {
    const Painter user(canvasFor(state), {}, "backgrounds/sky.pcx");
    for ([[maybe_unused]] auto _ : state) {
        user.click({100, 100});
        Painter::keys("X");
        QApplication::processEvents();
    }
}
BENCHMARK(pencilClick)->Apply(largeAndSmall);

void wholeFill(benchmark::State& state) {
    const Painter user(canvasFor(state), {}, "backgrounds/sky.pcx");
    Painter::keys("G");
    for ([[maybe_unused]] auto _ : state) {
        user.click({100, 100});
        Painter::keys("X");
        QApplication::processEvents();
    }
}
BENCHMARK(wholeFill)->Apply(largeAndSmall)->Iterations(8);

void undoOrRedoFill(benchmark::State& state) {
    Painter user(canvasFor(state), {}, "backgrounds/sky.pcx");
    Painter::keys("G");
    user.click({100, 100});
    Painter::keys("X");
    user.click({100, 100});
    for ([[maybe_unused]] auto _ : state) {
        Painter::keys(user.steps() == 2 ? "Ctrl+Z" : "Ctrl+Y");
        QApplication::processEvents();
    }
}
BENCHMARK(undoOrRedoFill)->Apply(largeAndSmall);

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
