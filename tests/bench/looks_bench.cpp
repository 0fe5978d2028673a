// Particles and lights in a running game, and dyed sprites beside other libraries. All frames are 320x240.

#include "engine/cues/compile.h"
#include "engine/draw/compositor.h"
#include "engine/draw/draw.h"
#include "engine/draw/dye.h"

#include <QImage>
#include <QPainter>
#include <SDL_surface.h>
#include <benchmark/benchmark.h>
#include <pixman.h>

using namespace footlight;

namespace {

constexpr Size screen{320, 240};

/// A tick and its frame.
void play(benchmark::State& state, const std::string& scene, const std::string& emitter = "{}") {
    const auto file = [](const std::string& text) { return fileInMemory(share(text)); };
    const Compilation compilation = compile(Project({{"game.json", file(R"({"format": 1, "start": "main"})")},
                                                     {"scenes/main.json", file(scene)},
                                                     {"emitters/dust.json", file(emitter)}}));
    if (!compilation.playable) {
        state.SkipWithError(toText(compilation.diagnostics.front()).c_str());
        return;
    }
    World world(compilation.game);
    Frame frame;
    for ([[maybe_unused]] auto _ : state) {
        world.step();
        draw(world, frame);
    }
}

/// 100 new ones in each tick live for 100 ticks, all of them on the screen. The argument is their first size.
void tenThousandParticles(benchmark::State& state, const std::string& blend) {
    play(state, R"({"players": [{"name": "source", "x": 160, "y": 120, "emitter": "dust"}]})",
         R"({"rate": 6000, "life": 100, "variety": 0, "width": 240, "height": 150, "speed": 0.5, "drag": 0.02,
             "gravity": 0.003, "sway": 2, "end_opacity": 0.3, "colors": ["#fff3b0", "#f59b2b", "#a82c3c"], "size": )" +
             std::to_string(state.range(0)) + R"(, "blend": ")" + blend + "\"}");
}
BENCHMARK_CAPTURE(tenThousandParticles, normal, "normal")->Arg(1)->Arg(3)->Arg(6)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(tenThousandParticles, added, "add")->Arg(3)->Unit(benchmark::kMicrosecond);

/// 32 moving lights of the argument's radius, among 24 walls. With 0 the scene is not dark, which gives the base.
void thirtyTwoLights(benchmark::State& state, const std::string& values) {
    std::string scene =
        R"({"color": "#808080", "darkness": )" + std::string(state.range(0) > 0 ? "0.9" : "0") + R"(, "walls": [)";
    for (int i = 0; i < 24; ++i)
        scene +=
            (i > 0 ? ", [" : "[") + std::to_string(i * 131 % 290) + ", " + std::to_string(i * 59 % 220) + ", 32, 16]";
    scene += R"(], "players": [)";
    for (int i = 0; i < 32; ++i) {
        scene += (i > 0 ? R"(, {"name": "l)" : R"({"name": "l)") + std::to_string(i) + R"(", "y": )" +
                 std::to_string(20 + i * 73 % 200) + R"(, "light_color": "#ffc080", "light": )" +
                 std::to_string(state.range(0)) + values + R"(, "machine": {"update": ["x = 20 + (tick + )" +
                 std::to_string(i * 97) + R"() % 280"]}})";
    }
    play(state, scene + "]}");
}
BENCHMARK_CAPTURE(thirtyTwoLights, smooth, "")->Arg(0)->Arg(40)->Arg(64)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(thirtyTwoLights, dithered, R"(, "light_edge": "dithered")")->Arg(64)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(thirtyTwoLights, shadowed, R"(, "light_shadows": true)")
    ->Arg(40)
    ->Arg(64)
    ->Unit(benchmark::kMicrosecond);

enum class Effect { Tinted, Added, TintedAndAdded };

/// 1,000 round sprites of 32 by 32 over a plain colour. Each has a tint of its own, so no library can keep a tinted
/// copy.
struct Crowd {
    static constexpr int side = 32;
    static constexpr int count = 1000;

    explicit Crowd(Effect effect) : tints(effect != Effect::Added), adds(effect != Effect::Tinted) {
        for (int y = 0; y < side; ++y)
            for (int x = 0; x < side; ++x)
                ball.setPixel(x, y, Vec2{x - 15.5, y - 15.5}.length() > 15 ? 0 : qRgb(4 + x, 4 + y, 9));
    }

    void time(benchmark::State& state, const auto& begin, const auto& draw, const auto& finish) const {
        int tick = 0;
        for ([[maybe_unused]] auto _ : state) {
            ++tick;
            begin();
            for (int i = 0; i < count; ++i)
                draw(Point{(7919 * i + tick) % (screen.width - side), 104729 * i % (screen.height - side)},
                     Color::fromRgb(tints ? 0x808080 | (i + tick) * 0x01070D : 0xFFFFFF));
            finish();
        }
    }

    bool tints;
    bool adds;
    QImage ball{side, side, QImage::Format_ARGB32_Premultiplied};
    QImage stage{screen.width, screen.height, QImage::Format_ARGB32_Premultiplied};
};

/// The argument picks the instruction set.
void dyedByFootlight(benchmark::State& state, Effect effect) {
    const Crowd crowd(effect);
    const QImage rgba = crowd.ball.convertToFormat(QImage::Format_RGBA8888);
    const Image image{{Crowd::side, Crowd::side}, {}, Bytes(rgba.constBits(), rgba.constBits() + rgba.sizeInBytes())};
    const Sprite ball(image, {image.size, image.size});
    Compositor compositor(*supportedKernels()[state.range(0)]);
    Frame frame(screen);
    const auto begin = [&] {
        compositor.begin(frame, 0);
        compositor.fill(compositor.screen(), Color{});
    };
    const auto draw = [&](Point at, Color tint) {
        compositor.useDye(dyeOf(tint, 0, crowd.adds ? Blend::Add : Blend::Normal));
        compositor.drawSprite(ball, 0, {{at}});
    };
    crowd.time(state, begin, draw, [&] { compositor.finish(); });
    state.SetLabel(compositor.kernels().name);
}

void dyedBySdl(benchmark::State& state, Effect effect) {
    Crowd crowd(effect);
    const auto wrap = [](QImage& image, SDL_PixelFormatEnum format) {
        return std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)>(
            SDL_CreateRGBSurfaceWithFormatFrom(image.bits(), image.width(), image.height(), 32,
                                               static_cast<int>(image.bytesPerLine()), format),
            SDL_FreeSurface);
    };
    const auto ball = wrap(crowd.ball, SDL_PIXELFORMAT_ARGB8888);
    const auto stage = wrap(crowd.stage, SDL_PIXELFORMAT_XRGB8888);
    SDL_SetSurfaceBlendMode(ball.get(), crowd.adds ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    const auto draw = [&](Point at, Color tint) {
        SDL_Rect target{at.x, at.y, Crowd::side, Crowd::side};
        SDL_SetSurfaceColorMod(ball.get(), tint.r, tint.g, tint.b);
        SDL_BlitSurface(ball.get(), nullptr, stage.get(), &target);
    };
    crowd.time(state, [&] { crowd.stage.fill(Qt::black); }, draw, [] {});
}

void dyedByPixman(benchmark::State& state, Effect effect) {
    Crowd crowd(effect);
    const auto wrap = [](pixman_format_code_t format, int width, int height, void* bits) {
        return std::unique_ptr<pixman_image_t, pixman_bool_t (*)(pixman_image_t*)>(
            pixman_image_create_bits(format, width, height, static_cast<std::uint32_t*>(bits), 4 * width),
            pixman_image_unref);
    };
    std::uint32_t tintBits = 0;
    const auto ball = wrap(PIXMAN_a8r8g8b8, Crowd::side, Crowd::side, crowd.ball.bits());
    const auto stage = wrap(PIXMAN_a8r8g8b8, screen.width, screen.height, crowd.stage.bits());
    const auto solid = wrap(PIXMAN_a8r8g8b8, 1, 1, &tintBits);
    pixman_image_set_repeat(solid.get(), PIXMAN_REPEAT_NORMAL);
    // Its quickest way to tint is a solid colour through the sprite as a mask. Drawn over, that lets some of the ground
    // through, and the right picture takes a second pass, which it is spared.
    pixman_image_set_component_alpha(ball.get(), crowd.tints);
    const auto draw = [&](Point at, Color tint) {
        tintBits = 0xFF000000 | tint.rgb();
        pixman_image_composite32(crowd.adds ? PIXMAN_OP_ADD : PIXMAN_OP_OVER, crowd.tints ? solid.get() : ball.get(),
                                 crowd.tints ? ball.get() : nullptr, stage.get(), 0, 0, 0, 0, at.x, at.y, Crowd::side,
                                 Crowd::side);
    };
    crowd.time(state, [&] { crowd.stage.fill(Qt::black); }, draw, [] {});
}

/// It cannot tint as it draws, so each sprite is multiplied in a scratch picture first.
void dyedByQPainter(benchmark::State& state, Effect effect) {
    Crowd crowd(effect);
    QImage scratch = crowd.ball.copy();
    QPainter painter(&crowd.stage);
    QPainter dyer(&scratch);
    const auto begin = [&] {
        painter.setCompositionMode(QPainter::CompositionMode_Source);
        painter.fillRect(crowd.stage.rect(), Qt::black);
        painter.setCompositionMode(crowd.adds ? QPainter::CompositionMode_Plus : QPainter::CompositionMode_SourceOver);
    };
    const auto draw = [&](Point at, Color tint) {
        if (crowd.tints) {
            dyer.setCompositionMode(QPainter::CompositionMode_Source);
            dyer.drawImage(0, 0, crowd.ball);
            dyer.setCompositionMode(QPainter::CompositionMode_Multiply);
            dyer.fillRect(scratch.rect(), QColor(tint.r, tint.g, tint.b));
            dyer.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            dyer.drawImage(0, 0, crowd.ball);
        }
        painter.drawImage(at.x, at.y, crowd.tints ? scratch : crowd.ball);
    };
    crowd.time(state, begin, draw, [] {});
}

[[maybe_unused]] const bool areRegistered = [] {
    for (const auto& [name, effect] :
         {std::pair("tinted", Effect::Tinted), {"added", Effect::Added}, {"both", Effect::TintedAndAdded}}) {
        const auto add = [prefix = std::string("dyedSprites/") + name, kind = effect](const char* library, auto run) {
            return benchmark::RegisterBenchmark((prefix + library).c_str(), run, kind)->Unit(benchmark::kMicrosecond);
        };
        add("/footlight", dyedByFootlight)->DenseRange(1, static_cast<int>(supportedKernels().size()) - 1);
        add("/sdl2", dyedBySdl);
        add("/pixman", dyedByPixman);
        add("/qpainter", dyedByQPainter);
    }
    return true;
}();

} // namespace
