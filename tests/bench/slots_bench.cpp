#include "engine/cues/compile.h"
#include "engine/sim/replay.h"
#include "engine/sim/slots/slots.h"
#include "tests/bench/bench.h"

using namespace footlight;

namespace {

/// Half way through the sample's longest take.
World midGame(const char* sample) {
    const SharedGame game = compile(Project(*openFolder(bench::sourceFolder() / "samples" / sample))).game;
    Take longest;
    for (const Item& file : game->project.items(FileKind::Take)) {
        if (const Take take = *readTake(*game, *file.source); take.ticks > longest.ticks)
            longest = take;
    }
    World world(game, startOf(*game, longest));
    while (world.tick() < longest.ticks / 2 && world.status() == World::Status::Playing)
        stepWith(world, longest.input);
    return world;
}

void saveSlot(benchmark::State& state, const char* sample) {
    World world = midGame(sample);
    for ([[maybe_unused]] auto _ : state) {
        requestSave(world.state(), 1, {});
        saveRequested(world.state());
    }
    state.counters["players"] = static_cast<double>(world.players().size());
    state.counters["bytes"] = static_cast<double>(world.state().shelf.find(1)->packed.text().size());
}

void loadSlot(benchmark::State& state, const char* sample) {
    World world = midGame(sample);
    requestSave(world.state(), 1, {});
    saveRequested(world.state());
    for ([[maybe_unused]] auto _ : state)
        loadAtOnce(world.state(), 1);
}

BENCHMARK_CAPTURE(saveSlot, pirates, "pirates")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(saveSlot, platformer, "platformer")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadSlot, pirates, "pirates")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(loadSlot, platformer, "platformer")->Unit(benchmark::kMillisecond);

} // namespace
