#include "engine/base/maths.h"
#include "engine/sim/world.h"
#include "tests/samples/sample_files.h"

#include <set>

using namespace footlight;
using namespace footlight::test;

namespace {

/// Plays the runner as a person might: up to four ticks early or late, and ducking only if it likes to.
class Autopilot {
public:
    Autopilot(const SharedGame& game, std::uint64_t seed)
        : world_(game, {.scene = game->findScene("run"), .seed = seed}), timing_(seed), ducks_(seed % 2 == 0) {}

    /// Until the run is won or lost.
    void play() {
        const SceneId run = world_.scene();
        while (world_.status() == World::Status::Playing && world_.scene() == run && world_.soundtrack().music)
            holdOnly(wantedKey());
    }

    const World& world() const { return world_; }
    const std::set<std::string>& kindsMet() const { return kindsMet_; }

private:
    Key wantedKey() {
        constexpr int ticksToTopOfJump = 19;
        const double pace = world_.variables(Owner::game())["pace"].number;
        const double dinoX = world_.number(world_.find("dino"), Property::X);
        for (const char* name : {"first", "second"}) {
            const PlayerId obstacle = world_.find(name);
            const double ahead = world_.number(obstacle, Property::X) - dinoX;
            if (ahead < -24 || ahead > pace * (ticksToTopOfJump + early_))
                continue;
            const std::string kind = world_.variables(Owner::of(obstacle))["kind"].text;
            kindsMet_.insert(kind);
            if (ducks_ && (kind == "pterosaur" || kind == "bat"))
                return Key::Down;
            return ahead > 0 ? Key::Space : Key::None;
        }
        return Key::None;
    }

    void holdOnly(Key key) {
        std::vector<InputEvent> input;
        if (key != held_ && held_ != Key::None) {
            input.push_back({InputEvent::Kind::Release, held_});
            early_ = timing_.fraction() * 8 - 4;
        }
        if (key != held_ && key != Key::None)
            input.push_back({InputEvent::Kind::Press, key});
        held_ = key;
        world_.step(input);
    }

    World world_;
    Random timing_;
    bool ducks_;
    double early_ = 0;
    Key held_ = Key::None;
    std::set<std::string> kindsMet_;
};

} // namespace

class RunnerTest : public QObject {
    Q_OBJECT

private slots:
    void everyGapCanBePassed() {
        const SharedGame game = compileClean(openSample("runner"));
        std::set<std::string> kinds;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Autopilot pilot(game, seed);
            pilot.play();
            const World& world = pilot.world();
            const std::string story =
                "seed " + std::to_string(seed) + ": " + toJsonText(world.variables(Owner::game()));
            QVERIFY2(world.scene() == game->findScene("ending"), story.c_str());
            QCOMPARE(world.saved()["best"].number, 1000);
            kinds.insert(pilot.kindsMet().begin(), pilot.kindsMet().end());
        }
        QCOMPARE(kinds.size(), 8U);
    }
};

FOOTLIGHT_TEST(RunnerTest)
#include "runner_test.moc"
