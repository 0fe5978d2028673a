#include "editor/export/export.h"
#include "editor/ui/conversions.h"
#include "tests/bench/bench.h"
#include "tests/bench/large_game.h"

#include <QTemporaryDir>

namespace footlight {
namespace {

namespace fs = std::filesystem;

void timeExport(benchmark::State& state, const fs::path& game, ExportTarget target, int seconds = 0) {
    const QTemporaryDir scratch;
    const ExportRequest request{
        .target = target, .output = toPath(scratch.filePath("out")), .name = "game", .scale = 2, .seconds = seconds};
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

/// The argument is the film's length in seconds.
void exportGif(benchmark::State& state) {
    timeExport(state, bench::sourceFolder() / "samples/skater", ExportTarget::Gif, static_cast<int>(state.range()));
}
BENCHMARK(exportGif)->Arg(3)->Arg(30)->Unit(benchmark::kMillisecond);

/// The argument is the number of scenes.
void exportLargeGame(benchmark::State& state) {
    timeExport(state, bench::LargeGame(state.range()).path(), ExportTarget::Linux);
}
BENCHMARK(exportLargeGame)->Arg(50)->Arg(500)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace footlight
