// How long a rehearsal takes to win, beside random play. Neither is given the games' takes.

#include "engine/base/maths.h"
#include "engine/project/package.h"
#include "engine/rehearsal/rehearsal.h"
#include "engine/sim/world.h"
#include "tests/bench/bench.h"
#include "tests/engine/rehearsal/games.h"

#include <chrono>

using namespace footlight;

namespace {

constexpr double secondsToGiveUp = 10;

struct Challenge {
    SharedGame game;
    std::string goal;
};

/// With no goal, it is one of the tests' games, which have their own.
Challenge challengeOf(const std::string& name, const std::string& goal) {
    if (!goal.empty())
        return {compile(Project(*openGameFiles(bench::sourceFolder() / "samples" / name))).game, goal};
    const test::RehearsedGame small(bench::sourceFolder(), name);
    return {small.compiled(), small.goal};
}

std::optional<double> secondsOfRehearsal(const Challenge& challenge, std::uint64_t seed) {
    const RehearsalReport report = *rehearse(
        challenge.game,
        {.goal = ConditionsGoal{{challenge.goal}}, .shortens = false, .seed = seed, .seconds = secondsToGiveUp});
    return report.find(Finding::Kind::Way) ? std::optional(report.secondsToGoal) : std::nullopt;
}

/// About every eighth tick, one of the usual keys goes down or up, or the screen is clicked. It starts again when the
/// game ends, and after ten minutes. One core does it, so it gets twice the time and counts half.
std::optional<double> secondsOfRandomPlay(const Challenge& challenge, std::uint64_t seed) {
    constexpr std::array keys{Key::Left, Key::Right, Key::Up, Key::Down, Key::Space, Key::Enter};
    const Game& game = *challenge.game;
    std::vector<std::shared_ptr<const Expression>> goals;
    goals.reserve(game.scenes.size());
    for (std::size_t scene = 0; scene < game.scenes.size(); ++scene)
        goals.push_back(compileExpression(game, SceneId::at(scene), challenge.goal).value_or(nullptr));
    Random random(seed);
    const auto start = std::chrono::steady_clock::now();
    const auto seconds = [&] {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / 2;
    };
    for (World world(challenge.game); seconds() < secondsToGiveUp;) {
        std::vector<InputEvent> input;
        if (const std::size_t choice = random.below(8 * (keys.size() + 1)); choice < keys.size()) {
            input.push_back(InputEvent::ofKey(keys.at(choice), random.below(2) == 0 ? Amount() : Amount::full()));
        } else if (choice == keys.size()) {
            const Point at{static_cast<int>(random.below(game.size.width)),
                           static_cast<int>(random.below(game.size.height))};
            input = {{.kind = InputEvent::Kind::Click, .position = at},
                     {.kind = InputEvent::Kind::Lift, .position = at}};
        }
        world.step(input);
        if (const auto& goal = goals[world.scene().index()];
            goal && world.evaluate(*goal).value_or(Json()).booleanOr(false))
            return seconds();
        if (world.status() != World::Status::Playing || world.tick() > 36'000)
            world = World(challenge.game);
    }
    return std::nullopt;
}

const bool registered = [] {
    const std::vector<std::pair<std::string, std::string>> games{{"platformer", "fox.in('cheering')"},
                                                                 {"runner", "scene.name == 'ending'"},
                                                                 {"pirates", "scene.name == 'ending'"},
                                                                 {"crates", ""},
                                                                 {"cards", ""},
                                                                 {"shooter", ""},
                                                                 {"story", ""},
                                                                 {"one key", ""}};
    for (const auto& game : games) {
        for (const bool isRandom : {false, true}) {
            // The time is the median of five seeds.
            const auto time = [game, isRandom](benchmark::State& state) {
                const Challenge challenge = challengeOf(game.first, game.second);
                std::vector<double> times;
                for (std::uint64_t seed = 1; seed <= 5 && std::ranges::count(times, secondsToGiveUp) < 3; ++seed)
                    times.push_back((isRandom ? secondsOfRandomPlay : secondsOfRehearsal)(challenge, seed)
                                        .value_or(secondsToGiveUp));
                std::ranges::sort(times);
                for ([[maybe_unused]] auto once : state)
                    state.SetIterationTime(times.at(2));
                state.SetLabel(times.at(2) < secondsToGiveUp ? "" : "gave up");
            };
            benchmark::RegisterBenchmark(((isRandom ? "random_play/" : "rehearsal/") + game.first).c_str(), time)
                ->UseManualTime()
                ->Iterations(1)
                ->Unit(benchmark::kMillisecond);
        }
    }
    return true;
}();

} // namespace
