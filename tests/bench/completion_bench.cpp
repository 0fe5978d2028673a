#include "engine/cues/compile.h"
#include "engine/cues/completion.h"
#include "tests/bench/bench.h"

namespace footlight {
namespace {

/// Each scene has a variable, ten bats with names of their own, and a hero with a machine of its own.
SharedGame gameOf(std::int64_t scenes) {
    const auto file = [](const std::string& text) { return fileInMemory(share(text)); };
    GameFiles files{{"game.json", file(R"({"format": 1, "start": "s0", "vars": {"score": 0}})")},
                    {"behaviours/hover.json", file(R"({"vars": {"lift": 1}, "machine": {"update": ["y -= lift"]}})")},
                    {"roles/bat.json", file(R"({"behaviours": ["hover"]})")}};
    for (std::int64_t scene = 0; scene < scenes; ++scene) {
        const std::string name = 's' + std::to_string(scene);
        std::string text = R"({"vars": {"seen": 0}, "machine": {"enter": ["seen = 1"]}, "players": [)";
        for (int bat = 0; bat < 10; ++bat)
            text += R"({"role": "bat", "name": "bat)" + std::to_string(10 * scene + bat) + R"("}, )";
        files["scenes/" + name + ".json"] =
            file(text + R"({"name": "hero", "behaviours": ["hover"], "machine": {}}]})");
    }
    return compile(Project(std::move(files))).game;
}

void complete(benchmark::State& state, const char* file, const char* list, const char* typed) {
    static const SharedGame game = gameOf(5000);
    for ([[maybe_unused]] auto pass : state) {
        const Inquiry inquiry(game, game->project.source(file), {"machine", list, 0});
        const auto begins = [](std::string_view name, std::string_view start) { return name.starts_with(start); };
        if (continuationsOf(inquiry, typed, CodeKind::Statement, begins).options.empty())
            state.SkipWithError("nothing was offered");
    }
}

BENCHMARK_CAPTURE(complete, directorsName, "scenes/s7.json", "enter", "seen = h")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(complete, directorsBats, "scenes/s7.json", "enter", "seen = b")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(complete, behavioursName, "behaviours/hover.json", "update", "y = l")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(complete, behavioursAll, "behaviours/hover.json", "update", "y = ")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(complete, scenes, "behaviours/hover.json", "update", "go('s")->Unit(benchmark::kMillisecond);

} // namespace
} // namespace footlight
