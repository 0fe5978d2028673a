#include "editor/layers/arrangement.h"
#include "engine/base/maths.h"
#include "tests/editor/paint/layer_user.h"

#include <benchmark/benchmark.h>

using namespace footlight;
using namespace footlight::test;

namespace {

/// Short runs of colour, as in pixel art, within an ellipse.
Image blob(const layers::Stack& stack, Size size, bool isRound, Random& random) {
    Image image = stack.clearImage(size);
    const Rect all = Rect::at({}, size);
    for (const paint::Run& run : isRound ? paint::ellipseRuns(all, true) : paint::rectangleRuns(all, true)) {
        for (int x = run.left; x < run.right;) {
            const int length = std::min(1 + static_cast<int>(random.below(12)), run.right - x);
            const std::size_t entry = 1 + random.below(5);
            paint::fillRect(image, {x, run.y, length, 1},
                            stack.indexed ? paint::indexPixel(entry) : paint::pixelOf(artPalette()[entry]));
            x += length;
        }
    }
    return image;
}

/// The first layer fills each frame. Each of the others has a blob, half as wide and high, somewhere in each.
layers::Stack paintedStack(const Sheet& sheet, int layerCount, bool fullColor) {
    layers::Stack stack{.size = sheet.frameSize, .indexed = !fullColor, .palette = artPalette()};
    stack.frames.resize(sheet.frameCount());
    Random random(1);
    for (int layer = 0; layer < layerCount; ++layer) {
        layers::addLayer(stack, {.name = "Layer"}, -1);
        const Size size = layer == 0 ? stack.size : Size{stack.size.width / 2, stack.size.height / 2};
        for (int frame = 0; frame < sheet.frameCount(); ++frame) {
            const Point corner{static_cast<int>(random.below(stack.size.width - size.width + 1)),
                               static_cast<int>(random.below(stack.size.height - size.height + 1))};
            layers::paintLayer(stack, layer, sheet, Rect::at(sheet.frameRect(frame).corner() + corner, size),
                               blob(stack, size, layer > 0, random), {});
        }
    }
    return stack;
}

Texts textsFor(const layers::Stack& stack, const Sheet& sheet, const std::string& stem) {
    const Bytes flat = valueOf(encodeImage(layers::flattened(stack, sheet, ImageFormat::Png), ImageFormat::Png));
    return {{stem + ".png", std::string(asText(flat))},
            {stem + ".aseprite", std::string(asText(aseprite::write(stack)))}};
}

/// Sixteen layers at 1920x1080, of which the ninth is current. The argument says whether they are in full colour.
struct LargePicture : Painter {
    explicit LargePicture(const benchmark::State& state)
        : Painter(imageOf("."), textsFor(paintedStack(sheet, 16, state.range(0) != 0), sheet, "backgrounds/sky"),
                  "backgrounds/sky.png") {
        workbench.resize(1280, 720);
        for (int step = 0; step < 7; ++step)
            keys("Down");
        QApplication::processEvents();
    }

    static inline const Sheet sheet{{1920, 1080}, {1920, 1080}};
};

void bothDepths(benchmark::internal::Benchmark* benchmark) {
    benchmark->ArgName("full_color")->Arg(0)->Arg(1)->Unit(benchmark::kMillisecond);
}

/// From the mouse event until the window is painted. Required: 2 ms.
void brushMoveAmongLayers(benchmark::State& state) {
    const LargePicture user(state);
    user.find<QSpinBox>("brush_size").setValue(16);
    user.press({});
    user.moveTo({1900, 1000});
    int step = 0;
    for ([[maybe_unused]] auto _ : state) {
        step += 14;
        user.moveTo({std::abs(step % 3800 - 1900), std::abs(step / 3 % 2000 - 1000)});
        QApplication::processEvents();
    }
    user.release({});
    if (user.steps() != 1)
        state.SkipWithError("the stroke changed nothing");
}
BENCHMARK(brushMoveAmongLayers)->Apply(bothDepths);

/// From the click on its eye until the window is painted. Each layer is hidden and shown in turn. Required: 16 ms.
void hideOrShowLayer(benchmark::State& state) {
    const LargePicture user(state);
    int click = 0;
    for ([[maybe_unused]] auto _ : state) {
        clickGrid(user, 15 - click++ / 2 % 16, Part::Eye);
        QApplication::processEvents();
    }
    if (user.steps() != state.iterations())
        state.SkipWithError("a click changed nothing");
}
BENCHMARK(hideOrShowLayer)->Apply(bothDepths)->Iterations(32);

/// 200 frames of 64x64 in 10 layers, from their files' bytes until the workspace is painted. Required: 100 ms.
void openLayeredSprite(benchmark::State& state) {
    const Sheet sheet{{64 * 20, 64 * 10}, {64, 64}};
    const layers::Stack stack = paintedStack(sheet, 10, state.range(0) != 0);
    Texts texts = textsFor(stack, sheet, "sprites/big");
    texts["sprites/big.json"] = R"({"frame_size": [64, 64]})";
    for ([[maybe_unused]] auto _ : state) {
        state.PauseTiming();
        auto user = std::make_unique<Painter>(imageOf("."), texts);
        state.ResumeTiming();
        user->studio.navigation().open({FileKind::Sprite, "big"});
        QApplication::processEvents();
        state.PauseTiming();
        if (user->session().easel.layerList().size() != 10)
            state.SkipWithError("it did not open with its layers");
        user.reset();
        state.ResumeTiming();
    }
    state.counters["layers_MB"] = layers::bytesBeyond(stack, nullptr) / 1e6;
    state.counters["layers_x_frames_MB"] = 10.0 * sheet.imageSize.area() * (stack.indexed ? 1 : 4) / 1e6;
}
BENCHMARK(openLayeredSprite)->Apply(bothDepths)->Iterations(5);

} // namespace
