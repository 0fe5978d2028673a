#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "tests/support/games.h"

#include <atomic>
#include <malloc.h>

using namespace footlight;
using namespace footlight::test;

namespace {

std::atomic<long long> allocations = 0;
std::atomic<long long> liveBytes = 0;

SharedGame playable(GameFiles files) {
    const Compilation compilation = compile(Project(std::move(files)));
    if (!compilation.playable)
        throw std::runtime_error(toText(compilation.diagnostics[0]));
    return compilation.game;
}

} // namespace

// Every allocation in this program is counted.
[[gnu::noinline]] void* operator new(std::size_t size) {
    void* block = std::malloc(size);
    if (!block)
        throw std::bad_alloc();
    ++allocations;
    liveBytes += static_cast<long long>(malloc_usable_size(block));
    return block;
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return operator new(size);
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    liveBytes -= static_cast<long long>(malloc_usable_size(block));
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept {
    operator delete(block);
}

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void anHourOfTheRunnerEndsWithTheMemoryOfAMinute() {
        World world(playable(valueOf(openFolder(sourceFolder() / "samples/runner"))));
        Frame frame;
        const auto peakUntil = [&](int tick) {
            long long peak = 0;
            while (world.tick() < tick && world.status() == World::Status::Playing) {
                const int phase = world.tick() % 45;
                const InputEvent space{phase == 0 ? InputEvent::Kind::Press : InputEvent::Kind::Release, Key::Space};
                world.step({&space, phase == 0 || phase == 9 ? 1U : 0U});
                if (world.tick() % 600 == 0)
                    draw(world, frame);
                peak = std::max(peak, liveBytes.load());
            }
            return peak;
        };
        const long long firstMinute = peakUntil(3600);
        peakUntil(212'400);
        const long long lastMinute = peakUntil(216'000);
        QCOMPARE(world.tick(), 216'000);
        // Glyphs that the first minute never showed are all that may be added.
        QVERIFY2(lastMinute - firstMinute < 16'384, qPrintable(QString::number(lastMinute - firstMinute)));
    }

    void aRunningScoreAndChangingStatesAllocateNothing() {
        const std::string scene =
            "{\"players\": [{\"name\": \"score\", \"text\": \"Score: {tick * 7:06}\", \"machine\": {"
            "\"states\": [{\"name\": \"a\", \"cues\": [{\"on\": \"after 2\", \"to\": \"b\"}]},"
            "{\"name\": \"b\", \"cues\": [{\"if\": \"tick % 5 == 0\", \"to\": \"a\"}]}]}}]}";
        World world(playable(filesOf({{"game.json", R"({"format": 1, "start": "s"})"}, {"scenes/s.json", scene}})));
        Frame frame;
        const auto allocationsIn = [&](int ticks) {
            const long long before = allocations;
            for (int i = 0; i < ticks; ++i) {
                world.step();
                draw(world, frame);
            }
            return allocations - before;
        };
        QVERIFY(allocationsIn(20) > 0);
        QCOMPARE(allocationsIn(100), 0);
    }

    void assetsAreLoadedBeforeASceneAndDroppedAfterIt() {
        const std::string dot(asText(valueOf(encodeImage({{1, 1}, {Color()}, {0}}, ImageFormat::Png))));
        const SharedGame game = playable(filesOf({
            {"game.json", R"({"format": 1, "start": "a"})"},
            {"sprites/both.png", dot},
            {"sprites/later.png", dot},
            {"sprites/spawned.png", dot},
            {"roles/bat.json", R"({"sprite": "spawned"})"},
            {"scenes/a.json",
             "{\"players\": [{\"name\": \"p\", \"sprite\": \"both\"}, {\"name\": \"q\", \"sprite\": \"both\"}], "
             "\"machine\": {\"cues\": [{\"on\": \"after 1\", \"do\": [\"go('b')\"]},"
             "{\"on\": \"after 9\", \"do\": [\"spawn('bat', 0, 0)\", \"p.sprite = 'later'\"]}]}}"},
            {"scenes/b.json", R"({"players": [{"name": "p", "sprite": "both"}]})"},
        }));
        std::optional<World> world(game);
        QCOMPARE(game->cache->size(), 3U);
        world->step();
        QCOMPARE(game->cache->size(), 1U);
        world.reset();
        QCOMPARE(game->cache->size(), 0U);
    }
};

FOOTLIGHT_TEST(MemoryTest)
#include "memory_test.moc"
