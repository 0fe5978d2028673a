// One tick of logic, for crowds of the usual size and of ten times that.

#include "engine/base/files.h"
#include "engine/cues/compile.h"
#include "engine/theatre/theatre.h"
#include "tests/bench/bench.h"

using namespace footlight;

namespace {

/// `count` players of the role `actor`, scattered so that each has about `room` square pixels.
GameFiles crowd(int count, int room, std::string_view role, std::string_view scene = "{}") {
    Json json = *parseJson(scene);
    Json players = Json::list();
    const auto side = static_cast<long long>(std::sqrt(1.0 * count * room));
    for (long long i = 0; i < count; ++i) {
        players.items.push_back(Json::object()
                                    .set("name", Json::ofText("p" + std::to_string(i)))
                                    .set("role", Json::ofText("actor"))
                                    .set("x", Json::ofNumber(static_cast<double>(i * 7919 % side)))
                                    .set("y", Json::ofNumber(static_cast<double>(i * i * 31 % 104'729 % side))));
    }
    const Image square{{12, 12}, {Color()}, Bytes(144)};
    return {
        {"game.json", fileInMemory(share(std::string_view(R"({"format": 1, "start": "s"})")))},
        {"scenes/s.json", fileInMemory(share(toJsonText(json.set("players", players))))},
        {"roles/actor.json", fileInMemory(share(role))},
        {"roles/spark.json",
         fileInMemory(share(std::string_view(R"j({"machine": {"cues": [{"on": "after 10", "do": ["remove()"]}]}})j")))},
        {"sprites/square.png", fileInMemory(share(*encodeImage(square, ImageFormat::Png)))}};
}

void play(benchmark::State& state, GameFiles files) {
    const Compilation compilation = compile(Project(std::move(files)));
    if (!compilation.playable) {
        state.SkipWithError(toText(compilation.diagnostics[0]).c_str());
        return;
    }
    World world(compilation.game);
    for ([[maybe_unused]] auto tick : state)
        world.step();
    if (world.fault())
        state.SkipWithError(toText(*world.fault()).c_str());
}

void play(benchmark::State& state, int room, std::string_view role, std::string_view scene = "{}") {
    play(state, crowd(static_cast<int>(state.range()), room, role, scene));
}

void parts(benchmark::State& state) {
    play(state, 900,
         R"j({"sprite": "square", "vx": 0.3, "machine": {"cues": [{"on": "every 40", "do": ["flip_x = not flip_x"]}]},
        "parts": [{"name": "sword", "sprite": "square", "x": 8}, {"name": "cape", "sprite": "square", "layer": -1}]})j");
}

void collisions(benchmark::State& state) {
    play(state, 900, R"j({"sprite": "square", "vars": {"hits": 0}, "machine": {
        "cues": [{"on": "every 40", "do": ["vx = random(-1, 1)", "vy = random(-1, 1)"]}, {"on": "hit actor", "do": ["hits += 1"]}]}})j");
}

void solidCrowd(benchmark::State& state) {
    play(state, 900, R"j({"sprite": "square", "solid": true, "blocked": true, "bounce": 1,
        "machine": {"enter": ["vx = random(-2, 2)", "vy = random(-2, 2)"]}})j");
}

void deepAndParallelMachines(benchmark::State& state) {
    play(state, 1, R"j({"machine": {"parallel": true, "states": [
        {"name": "a", "states": [{"name": "b", "states": [{"name": "c", "states": [
            {"name": "d", "update": ["x += 1"], "cues": [{"on": "after random(5, 30)", "to": "h"}]}]}]},
            {"name": "f", "states": [{"name": "g", "states": [{"name": "h", "cues": [{"if": "state_ticks > 9", "to": "d"}]}]}]}]},
        {"name": "r", "states": [{"name": "s", "steps": ["wait(7)", "tween('y', y + 4, 6)"], "cues": [{"on": "done", "to": "s"}]}]}]}})j");
}

void messages(benchmark::State& state) {
    play(state, 1, R"j({"vars": {"sum": 0}, "machine": {"update": ["self.send('add', 1)"],
        "cues": [{"on": "message add", "do": ["sum += arg"]}]}})j");
}

void spawning(benchmark::State& state) {
    play(state, 1, R"j({"machine": {"cues": [{"on": "every random(5, 15)", "do": ["spawn('spark', x, y)"]}]}})j");
}

void sortingByY(benchmark::State& state) {
    play(state, 900,
         R"j({"sprite": "square", "machine": {"cues": [{"on": "every 30", "do": ["vy = random(-1, 1)"]}]}})j",
         R"({"sort": "y"})");
}

/// One walker plans a way across a field of so many walls.
void pathFinding(benchmark::State& state) {
    Json walls = Json::list();
    const auto side = static_cast<long long>(std::sqrt(state.range() * 2500.0));
    for (long long i = 0; i < state.range(); ++i) {
        walls.items.push_back(*parseJson('[' + std::to_string(20 + i * 7919 % side) + ", " +
                                         std::to_string(i * i * 31 % 104'729 % side) + ", 20, 9]"));
    }
    const std::string goal = std::to_string(side + 60);
    const std::string role =
        R"j({"sprite": "square", "blocked": true, "machine": {"steps": [{"while": "true", "do": ["x = 0", "y = 0", "walk_to()j" +
        goal + ", " + goal + R"j(, 99999)"]}]}})j";
    World world(compile(Project(crowd(1, 1, role, toJsonText(Json::object().set("walls", walls))))).game);
    for ([[maybe_unused]] auto tick : state)
        world.step();
    if (world.fault())
        state.SkipWithError(toText(*world.fault()).c_str());
}

void snapshot(benchmark::State& state) {
    const World world(
        compile(Project(crowd(static_cast<int>(state.range()), 1, R"({"vars": {"n": 0}, "machine": {}})"))).game);
    for ([[maybe_unused]] auto copy : state)
        benchmark::DoNotOptimize(World(world));
}

/// Moves, and sends itself a message, in each tick.
class Busy : public theatre::Player {
public:
    explicit Busy(long long& heard) : heard_(heard) { onMessage("add", &Busy::hear); }

private:
    void update() override {
        moveBy({1, 0});
        send(id(), "add");
    }
    void hear(const theatre::Received&) { ++heard_; }

    long long& heard_;
};

void classApi(benchmark::State& state) {
    theatre::Theatre theatre(crowd(static_cast<int>(state.range()), 1, "{}"));
    long long heard = 0;
    for (int i = 0; i < state.range(); ++i)
        theatre.attach<Busy>("p" + std::to_string(i), heard);
    theatre.start();
    for ([[maybe_unused]] auto tick : state)
        theatre.step();
    if (heard != state.iterations() * state.range())
        state.SkipWithError("messages were lost");
}

void searching(benchmark::State& state) {
    play(state, 900, R"j({"sprite": "square", "machine": {"update": ["visible = distance(nearest('actor')) >= 0"]}})j");
}

void touching(benchmark::State& state) {
    play(state, 900, R"j({"sprite": "square", "vx": 0.3, "machine": {"update": ["flip_x = touching('actor')"]}})j");
}

/// A thousand players have it, and one of them is the hero.
void stockBehaviour(benchmark::State& state, const std::string& name) {
    GameFiles files = crowd(1000, 64, R"({"sprite": "square", "behaviours": [")" + name + R"("]})");
    Json scene = *parseJson(asText(**files["scenes/s.json"]->read()));
    scene.items.values()[0].items.values()[0].set("tags", Json::list({Json::ofText("hero")}));
    files["scenes/s.json"] = fileInMemory(share(toJsonText(scene)));
    files["game.json"] = fileInMemory(share(std::string_view(R"({"format": 1, "start": "s", "vars": {"score": 0},
        "inputs": {"jump": ["space"], "interact": ["e"], "shoot": ["x"]}})")));
    const std::string path = "behaviours/" + name + ".json";
    files[path] = fileInMemory(share(*readFile(bench::sourceFolder() / "samples" / path)));
    play(state, std::move(files));
}

[[maybe_unused]] const bool areRegistered = [] {
    for (const auto& entry : std::filesystem::directory_iterator(bench::sourceFolder() / "samples/behaviours")) {
        const std::string name = entry.path().stem();
        benchmark::RegisterBenchmark(("behaviour/" + name).c_str(), stockBehaviour, name)
            ->Unit(benchmark::kMicrosecond);
    }
    // These are kept out of all profiling, so that they show what a change does for code that nobody tuned for.
    for (const auto& entry : std::filesystem::directory_iterator(bench::sourceFolder() / "tests/bench/games")) {
        const auto playIt = [folder = entry.path()](benchmark::State& state) { play(state, *openFolder(folder)); };
        benchmark::RegisterBenchmark(("game/" + entry.path().filename().string()).c_str(), playIt)
            ->Iterations(600)
            ->Unit(benchmark::kMicrosecond);
    }
    return true;
}();

void crowds(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
}

} // namespace

BENCHMARK(collisions)->Name("logic/collisions")->Apply(crowds);
BENCHMARK(parts)->Name("logic/parts")->Apply(crowds);
BENCHMARK(solidCrowd)->Name("logic/solid crowd")->Apply(crowds);
BENCHMARK(deepAndParallelMachines)->Name("logic/deep and parallel machines")->Apply(crowds);
BENCHMARK(messages)->Name("logic/messages")->Apply(crowds);
BENCHMARK(spawning)->Name("logic/spawning")->Apply(crowds);
BENCHMARK(sortingByY)->Name("logic/sorting by y")->Apply(crowds);
BENCHMARK(classApi)->Name("logic/class API")->Apply(crowds);
BENCHMARK(searching)->Name("logic/nearest")->Apply(crowds);
BENCHMARK(touching)->Name("logic/touching")->Apply(crowds);
BENCHMARK(snapshot)->Name("logic/snapshot")->Apply(crowds);
BENCHMARK(pathFinding)->Name("logic/path finding")->Arg(20)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond);
