#include "engine/draw/draw.h"
#include "engine/sim/snapshot/footprint.h"
#include "tests/support/playing.h"

#include <atomic>

#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

using namespace footlight;
using namespace footlight::test;

namespace {

std::atomic<long long> allocations = 0;
std::atomic<long long> liveBytes = 0;

long long sizeOf(void* block) {
#ifdef _WIN32
    return block ? static_cast<long long>(_msize(block)) : 0;
#elif defined(__APPLE__)
    return static_cast<long long>(malloc_size(block));
#else
    return static_cast<long long>(malloc_usable_size(block));
#endif
}

} // namespace

// Every allocation in this program is counted.
[[gnu::noinline]] void* operator new(std::size_t size) {
    void* block = std::malloc(size);
    if (!block)
        throw std::bad_alloc();
    ++allocations;
    liveBytes += sizeOf(block);
    return block;
}

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    return operator new(size);
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
    liveBytes -= sizeOf(block);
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

    void copyingIntoAWorldAndPlayingOnAllocateNothing() {
        const std::string scene = R"j({"players": [
            {"name": "score", "text": "A score that is too long for a short string: {tick * 7:06}"},
            {"name": "bat", "tags": ["foe"], "vars": {"seen": [1, 2]}, "machine": {
              "update": ["x = count('foe')", "send('squeak')"], "steps": ["let name = 'Bat'", "wait(1000)", "log(name)"],
              "cues": [{"on": "message squeak", "do": ["y += 1"]}]}}],
            "machine": {"steps": ["choose('A question that is too long for a short string', 'No')"]}})j";
        World world(sceneGame(scene));
        World copy = world;
        const auto allocationsIn = [&](int ticks) {
            const long long before = allocations;
            for (int i = 0; i < ticks; ++i) {
                world.step();
                copy = world;
                copy.step();
            }
            return allocations - before;
        };
        QVERIFY(allocationsIn(20) > 0);
        QCOMPARE(allocationsIn(100), 0);
        QCOMPARE(copy.tick(), 121);
    }

    void aFootprintIsWhatSnapshotsTake_data() {
        QTest::addColumn<QString>("update");
        QTest::newRow("nothing changes") << "x += 1";
        QTest::newRow("tiles") << "set_tile(0, 0, -1)";
        QTest::newRow("a list") << "numbers[0] += 1";
        QTest::newRow("one row of a grid") << "grid[tick % 50][0] += 1";
        QTest::newRow("one of many texts") << "texts[tick] = '{texts[tick]}!'";
        QTest::newRow("players") << "spawn('bat', 0, 0)";
    }

    void aFootprintIsWhatSnapshotsTake() {
        QFETCH(QString, update);
        const QString scene = R"j({"players": [{"name": "p", "tiles": [[%1 -1]],
            "vars": {"numbers": [0], "grid": [[0]], "texts": [""]}, "machine": {
            "enter": [{"repeat": "500", "do": ["numbers.add(1)", "texts.add('Text {len(texts)}, which is not short')"]},
                      {"repeat": "50", "do": ["grid.add(numbers)"]}],
            "update": ["%2"]}}]})j";
        World world(sceneGame(scene.arg(QString("-1, ").repeated(9999), update).toStdString(),
                              {{"roles/bat.json", R"j({"text": "A text that is not short", "machine": {
            "steps": ["wait(999)"]}})j"}}));
        std::vector<Snapshot> snapshots;
        snapshots.reserve(100);
        std::optional<Footprint> footprint(*world.game()->code);
        const SharedGame game = world.game();
        for (; world.tick() < 100 && !world.fault(); world.step())
            footprint->add(snapshots.emplace_back(world));
        QCOMPARE(snapshots.size(), 100U);
        world = World(game);

        const auto counted = static_cast<double>(footprint->bytes());
        const long long before = liveBytes;
        snapshots.clear();
        footprint.reset();
        const auto freed = static_cast<double>(before - liveBytes);
        // The allocator's own word for each block is counted, but is not among the live bytes.
        QVERIFY2(counted >= freed && counted < 1.4 * freed, qPrintable(QString("%1 for %2").arg(counted).arg(freed)));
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
