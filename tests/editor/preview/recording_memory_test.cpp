#include "editor/preview/run/playback.h"
#include "engine/sim/replay.h"
#include "engine/sim/snapshot/world_bytes.h"
#include "tests/support/memory.h"
#include "tests/support/playing.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace footlight;
using namespace footlight::test;

namespace {

/// A game whose one player has a million tiles, a long list and a long text, and does this in every tick.
SharedGame gameThatDoes(const QString& update, bool hasTiles) {
    const QString scene = R"j({"players": [{"name": "p", %1
        "vars": {"numbers": [0], "texts": [""], "long": "0123456789"}, "machine": {
        "enter": [{"repeat": "50000", "do": ["numbers.add(1)"]}, {"repeat": "100", "do": ["texts.add('')"]},
                  {"repeat": "11", "do": ["long = long + long"]}],
        "update": ["%2"]}}]})j";
    const QString tiles =
        "\"tiles\": [[" + QString("-1, ").repeated(999) + "-1]" + QString(", []").repeated(999) + "],";
    return sceneGame(scene.arg(hasTiles ? tiles : QString(), update).toStdString(),
                     {{"roles/spark.json", R"j({"machine": {"states": [
                         {"name": "lit", "cues": [{"on": "after 1", "to": "out"}]},
                         {"name": "out", "enter": ["remove()"]}]}})j"}});
}

std::size_t residentBytesInUse() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
    return residentBytes();
}

std::uint64_t hashAt(const SharedGame& game, int tick) {
    World world(game);
    while (world.tick() < tick)
        world.step();
    return hashOf(world);
}

} // namespace

class RecordingMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void aRunStaysWithinItsLimit_data() {
        QTest::addColumn<QString>("update");
        QTest::newRow("tiles") << "set_tile(tick % 1000, 5, -1)";
        QTest::newRow("a list") << "numbers[tick] = tick";
        QTest::newRow("texts") << "texts[tick % 100] = '{tick}' + long";
        QTest::newRow("players that come and go") << QString("spawn('spark', 0, 0)\", \"").repeated(60) + "x += 1";
    }

    void aRunStaysWithinItsLimit() {
        QFETCH(QString, update);
        constexpr std::size_t limit = 12 * mebibyte;
        constexpr int ticks = 2000;
        const bool changesTiles = update.startsWith("set_tile");
        const SharedGame game = gameThatDoes(update, changesTiles);
        Recording recording(game, {}, limit);
        World world = recording.at(0);
        recording.record(world, {});
        const std::size_t before = residentBytesInUse();
        std::size_t peak = 0;
        while (world.tick() < ticks && !world.fault()) {
            recording.record(world, {});
            QVERIFY(recording.memoryBytes() <= limit);
            peak = std::max(peak, residentBytes());
        }
        QCOMPARE(world.tick(), ticks);
        // The running game has values of its own, and copies them after a snapshot.
        const std::size_t own = (changesTiles ? 5 : 3) * mebibyte;
        QVERIFY2(!freesMemory || peak < before + limit + own, qPrintable(QString::number((peak - before) / mebibyte)));
        QVERIFY(recording.snapshotBefore(ticks) > ticks / 2);
        QCOMPARE(hashOf(recording.at(100)), hashAt(game, 100));
    }

    void whatNeverChangesIsCountedOnce() {
        Recording recording(gameThatDoes("x += 1", true), {}, 4 * mebibyte);
        recording.conformTo({.ticks = 2000}, Progress());
        QCOMPARE(recording.snapshotBefore(1000), 992);
    }

    void aWorldTooBigForAnySnapshotCanStillBeRewound() {
        const SharedGame game = gameThatDoes("numbers[tick] = tick", false);
        Recording recording(game, {}, mebibyte / 2);
        recording.conformTo({.ticks = 100}, Progress());
        QVERIFY(recording.memoryBytes() < mebibyte / 2);
        QCOMPARE(hashOf(recording.at(70)), hashAt(game, 70));
    }

    void scenesThatWereLeftStayLoadedOnlyWhileThereIsRoom() {
        const Image picture{{512, 512}, {Color()}, Bytes(512UL * 512)};
        const std::string png(asText(valueOf(encodeImage(picture, ImageFormat::Png))));
        const SharedGame game =
            sceneGame(R"j({"background": "big", "machine": {"steps": ["wait(40)", "go('next')"]}})j",
                      {{"backgrounds/big.png", png}, {"scenes/next.json", "{}"}});
        Recording recording(game, {});
        recording.conformTo({.ticks = 100}, Progress());
        QCOMPARE(game->cache->size(), 1U);
        recording.setAllowedBytes(mebibyte);
        QCOMPARE(game->cache->size(), 0U);
        QCOMPARE(recording.snapshotBefore(40), 32);
        const World early = recording.at(35);
        QCOMPARE(game->cache->size(), 1U);
    }

    void aReplayAndTheRunThatItReplacesShareOneLimit() {
        const SharedGame game = gameThatDoes("set_tile(tick % 1000, 5, -1)", true);
        Playback playback(game, {});
        playback.record({});
        const std::size_t before = residentBytesInUse();
        // This is as long as it can be before its snapshots are thinned.
        while (playback.world().tick() < 500)
            playback.record({});
        QVERIFY(playback.recording().memoryBytes() > Recording::usualBytes * 3 / 4);
        playback.replayWith(game);
        std::size_t peak = 0;
        const auto hasReplayed = [&] {
            peak = std::max(peak, residentBytesInUse());
            return !playback.isReplaying();
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasReplayed(), 60'000);
        QVERIFY2(!freesMemory || peak < before + Recording::usualBytes + 12 * mebibyte,
                 qPrintable(QString::number((peak - before) / mebibyte)));
        QCOMPARE(playback.world().tick(), 500);
    }
};

FOOTLIGHT_TEST(RecordingMemoryTest)
#include "recording_memory_test.moc"
