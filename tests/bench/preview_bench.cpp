#include "editor/document/document.h"
#include "editor/document/edit.h"
#include "editor/preview/game_screen.h"
#include "editor/preview/install.h"
#include "editor/preview/preview.h"
#include "editor/ui/window/workbench.h"
#include "engine/base/maths.h"
#include "engine/draw/draw.h"
#include "tests/bench/bench.h"

#include <QApplication>

using namespace footlight;

namespace {

constexpr int ticksPerMinute = 3600;

/// Not on disk, so that an edit reaches no file.
std::unique_ptr<Document> openSample(const char* name) {
    return std::make_unique<Document>(*openFolder(bench::sourceFolder() / "samples" / name));
}

/// The sample's longest take, over and over, until the time is full.
Take longTake(const Game& game, std::int64_t ticks) {
    Take longest;
    for (const Item& item : game.project.items(FileKind::Take))
        if (const Result<Take> take = readTake(game, *item.source); take && take->ticks > longest.ticks)
            longest = *take;
    Take take{longest.scene, longest.seed, {}, longest.saved, static_cast<int>(ticks)};
    for (int start = 0; start < ticks; start += longest.ticks + 1)
        for (const TimedInput& timed : longest.input)
            if (start + timed.tick <= ticks)
                take.input.push_back({start + timed.tick, timed.event});
    return take;
}

Recording recordingOf(const SharedGame& game, std::int64_t ticks) {
    const Take take = longTake(*game, ticks);
    Recording recording(game, take);
    recording.conformTo(take, Progress());
    return recording;
}

/// From the command, in a game that has just been opened, to the painted screen.
void previewFirstFrame(benchmark::State& state, const char* sample) {
    for ([[maybe_unused]] auto _ : state) {
        state.PauseTiming();
        {
            const std::unique_ptr<Document> document = openSample(sample);
            Studio studio(*document);
            Workbench window(studio);
            installPreview(window);
            window.show();
            QApplication::processEvents();
            state.ResumeTiming();
            studio.actions().find("play.start")->trigger();
            window.findChild<GameScreen*>()->repaint();
            state.PauseTiming();
            if (!studio.debugging().liveWorld())
                state.SkipWithError("the game did not start");
        }
        state.ResumeTiming();
    }
}

void previewSeek(benchmark::State& state, const char* sample) {
    const Recording recording = recordingOf(openSample(sample)->game(), state.range(0) * ticksPerMinute);
    World world = recording.at(0);
    Frame frame;
    Random random;
    for ([[maybe_unused]] auto _ : state) {
        const int tick = static_cast<int>(random.below(recording.end() + 1));
        recording.seek(world, tick);
        draw(world, frame);
        if (world.tick() != tick)
            state.SkipWithError("the seek ended at another tick");
    }
    state.counters["ticks"] = recording.end();
    state.counters["megabytes"] = static_cast<double>(recording.memoryBytes()) / 1e6;
}

/// Compiling the edited game, and playing the whole run again.
void previewReplay(benchmark::State& state, const char* sample) {
    const std::unique_ptr<Document> document = openSample(sample);
    const Take take = longTake(*document->game(), state.range(0) * ticksPerMinute / 60);
    std::optional<Recording> shown = recordingOf(document->game(), take.ticks);
    for (int round = 0; [[maybe_unused]] auto _ : state) {
        Edit edit(*document, "Edit");
        edit.set("game.json", {"note"}, Json::ofText(std::to_string(++round)));
        benchmark::DoNotOptimize(edit.commit());
        Recording fresh(document->game(), take);
        fresh.conformTo(take, Progress());
        shown = std::move(fresh);
    }
    state.counters["ticks"] = shown->end();
}

[[maybe_unused]] const bool registered = [] {
    for (const char* sample : {"skater", "runner", "pirates", "platformer"}) {
        const auto add = [sample](const std::string& name, auto function) {
            return benchmark::RegisterBenchmark((name + "/" + sample).c_str(), function, sample)
                ->Unit(benchmark::kMillisecond);
        };
        add("previewFirstFrame", previewFirstFrame)->Iterations(5);
        add("previewSeek", previewSeek)->ArgName("minutes")->Arg(30)->Arg(60)->Iterations(200);
        add("previewReplay", previewReplay)->ArgName("seconds")->Arg(30)->Arg(300)->Iterations(5);
    }
    return true;
}();

} // namespace
