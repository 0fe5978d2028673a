#include "engine/draw/compositor.h"

#include <benchmark/benchmark.h>

using namespace footlight;

namespace {

Sprite makeSprite(Size frame, int frames, bool round, std::vector<Cycle> cycles = {}) {
    Image image{{frame.width * frames, frame.height}};
    for (int i = 0; i < 256; ++i)
        image.palette.push_back(Color::fromRgb(i * 0x01070D));
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const Vec2 fromCentre{(x % frame.width + 0.5) / frame.width - 0.5, (y + 0.5) / frame.height - 0.5};
            image.pixels.push_back(round && fromCentre.length() > 0.47 ? 0 : 1 + (3 * x + 5 * y) % 255);
        }
    }
    return {image, {image.size, frame, {}, 0, std::move(cycles)}};
}

/// Times whole frames: a background, and what `paint` draws over it. The last argument picks the instruction set.
void timeFrames(benchmark::State& state, Size size, int kernelsArgument, const auto& paint) {
    const std::span all = supportedKernels();
    const Kernels& kernels = *all[kernelsArgument < 0 ? all.size() - 1 : state.range(kernelsArgument)];
    const Sprite background = makeSprite(size, 1, false);
    Compositor compositor(kernels);
    Frame frame(size);
    int tick = 0;
    for ([[maybe_unused]] auto _ : state) {
        compositor.begin(frame, ++tick);
        compositor.drawSprite(background, 0, {});
        paint(compositor, tick);
        compositor.finish();
    }
    state.SetLabel(kernels.name);
}

std::vector<Point> scatter(std::int64_t count, Size size) {
    std::vector<Point> points;
    points.reserve(count);
    for (int i = 0; i < count; ++i)
        points.push_back({7919 * i % (size.width - 32), 104729 * i % (size.height - 32)});
    return points;
}

void drawCrowd(benchmark::State& state) {
    const Size size = state.range(0) == 320 ? Size{320, 240} : Size{1920, 1080};
    const Sprite ball = makeSprite({32, 32}, 4, true);
    const std::vector<Point> points = scatter(state.range(1), size);
    timeFrames(state, size, 2, [&](Compositor& compositor, int tick) {
        for (int i = 0; const Point point : points) {
            ++i;
            compositor.drawSprite(ball, i % 4, {{point + Point{tick * (1 + i % 3) & 7, tick * (i & 3) & 7}}});
        }
    });
}
BENCHMARK(drawCrowd)->Unit(benchmark::kMicrosecond)->Apply([](benchmark::internal::Benchmark* runs) {
    for (const auto& [width, count] : {std::pair{320, 100}, {320, 10'000}, {1920, 1000}, {1920, 10'000}})
        for (std::size_t kernels = 1; kernels < supportedKernels().size(); ++kernels)
            runs->Args({width, count, static_cast<int>(kernels)});
});

void drawOddSprites(benchmark::State& state, Pose pose) {
    const Sprite ball = makeSprite({27, 35}, 4, true);
    const std::vector<Point> points = scatter(state.range(0), {320, 240});
    timeFrames(state, {320, 240}, 1, [&](Compositor& compositor, int tick) {
        for (const Point point : points) {
            pose.placement.position = point;
            compositor.drawSprite(ball, tick % 4, pose);
        }
    });
}

void usualAndTenfold(benchmark::internal::Benchmark* runs) {
    runs->Arg(100)->Arg(1000)->Unit(benchmark::kMicrosecond);
}
void onEveryInstructionSet(benchmark::internal::Benchmark* runs) {
    runs->ArgsProduct({{100, 1000}, benchmark::CreateDenseRange(1, static_cast<int>(supportedKernels().size()) - 1, 1)})
        ->Unit(benchmark::kMicrosecond);
}
BENCHMARK_CAPTURE(drawOddSprites, plain, Pose{})->Apply(onEveryInstructionSet);
BENCHMARK_CAPTURE(drawOddSprites, flipped, Pose{{.flipX = true}})->Apply(onEveryInstructionSet);
BENCHMARK_CAPTURE(drawOddSprites, clipped, Pose{.clip = {41, 33, 201, 150}})->Apply(onEveryInstructionSet);
BENCHMARK_CAPTURE(drawOddSprites, scaled, Pose{{.scale = 1.7}})->Apply(onEveryInstructionSet);
BENCHMARK_CAPTURE(drawOddSprites, rotated, Pose{{.angle = 33}})->Apply(onEveryInstructionSet);
BENCHMARK_CAPTURE(drawOddSprites, translucent, Pose{.opacity = 128})->Apply(onEveryInstructionSet);
BENCHMARK_CAPTURE(drawOddSprites, offScreen, Pose{{.origin = {5000, 0}}})->Apply(onEveryInstructionSet);

void drawTileMap(benchmark::State& state) {
    const Sprite tiles = makeSprite({16, 16}, 8, false);
    const int side = static_cast<int>(state.range(0));
    std::vector<int> cells(side * side);
    std::ranges::generate(cells, [i = 0]() mutable { return ++i % 9 - 1; });
    timeFrames(state, {320, 240}, -1, [&](Compositor& compositor, int tick) {
        compositor.drawTiles(tiles, {{side, side}, cells}, {{{-tick % 500, -7}}});
    });
}
BENCHMARK(drawTileMap)->Apply(usualAndTenfold);

void drawCyclingScreen(benchmark::State& state) {
    const Sprite sea = makeSprite({320, 240}, 1, false, {{16, 47, 2}});
    timeFrames(state, {320, 240}, -1, [&](Compositor& compositor, int) { compositor.drawSprite(sea, 0, {}); });
}
BENCHMARK(drawCyclingScreen)->Unit(benchmark::kMicrosecond);

void layOutAndDrawText(benchmark::State& state) {
    std::string text;
    while (std::ssize(text) < state.range(0))
        text += "Tack and jibe, ";
    TextLayout layout;
    timeFrames(state, {320, 240}, -1, [&](Compositor& compositor, int) {
        layOutText(text, {.width = 320}, {}, layout);
        compositor.drawText(layout, 0, {});
    });
}
BENCHMARK(layOutAndDrawText)->Apply(usualAndTenfold);

} // namespace
