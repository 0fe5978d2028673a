#include "editor/export/export.h"
#include "editor/ui/conversions.h"
#include "engine/base/files.h"
#include "engine/project/json.h"
#include "tests/bench/bench.h"

#include <QTemporaryDir>

namespace footlight {
namespace {

namespace fs = std::filesystem;

void timeExport(benchmark::State& state, const fs::path& game, ExportTarget target) {
    const QTemporaryDir scratch;
    const ExportRequest request{.target = target, .output = toPath(scratch.filePath("out")), .name = "game"};
    for ([[maybe_unused]] const auto pass : state) {
        Progress progress;
        const auto exported = exportGame(openFolder(game).value(), request, progress);
        if (!exported) {
            state.SkipWithError(toText(exported.error().front()).c_str());
            return;
        }
        state.counters["bytes"] = static_cast<double>(exported->bytes);
    }
}

void exportSample(benchmark::State& state) {
    const ExportTargetInfo& target = exportTargets()[state.range()];
    state.SetLabel(std::string(target.key));
    timeExport(state, bench::sourceFolder() / "samples/runner", target.target);
}
BENCHMARK(exportSample)->DenseRange(0, static_cast<int>(ExportTarget::Package))->Unit(benchmark::kMillisecond);

/// The argument is the number of scenes, each with twenty players and four sprites of its own.
void exportLargeGame(benchmark::State& state) {
    const QTemporaryDir scratch;
    const fs::path game = toPath(scratch.path());
    fs::create_directory(game / "scenes");
    fs::create_directory(game / "sprites");
    const auto write = [&](const std::string& file, std::string_view text) {
        if (!writeFile(game / file, asBytes(text)))
            state.SkipWithError("the game could not be written");
    };
    write("game.json", R"({"format": 1, "start": "scene0"})");
    for (int scene = 0; scene < state.range(); ++scene) {
        Json players = Json::list();
        for (int player = 0; player < 20; ++player) {
            const std::string sprite = "sprite" + std::to_string(4 * scene + player % 4);
            fs::copy_file(bench::sourceFolder() / "samples/runner/sprites/dino.png",
                          game / "sprites" / (sprite + ".png"), fs::copy_options::skip_existing);
            players.items.push_back(Json::object()
                                        .set("name", Json::ofText("p" + std::to_string(player)))
                                        .set("sprite", Json::ofText(sprite)));
        }
        write("scenes/scene" + std::to_string(scene) + ".json", toJsonText(Json::object().set("players", players)));
    }
    timeExport(state, game, ExportTarget::Linux);
}
BENCHMARK(exportLargeGame)->Arg(50)->Arg(500)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace footlight
