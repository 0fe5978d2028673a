#include "engine/draw/draw.h"
#include "engine/sim/replay.h"
#include "engine/sim/snapshot/snapshot.h"
#include "engine/sim/snapshot/state_reader.h"
#include "engine/sim/snapshot/world_bytes.h"
#include "tests/support/playing.h"

#include <thread>

using namespace footlight;
using namespace footlight::test;

namespace {

std::string pictureOf(const World& world) {
    Frame frame;
    draw(world, frame);
    return frame.hash();
}

QByteArray hexOf(const auto& part) {
    return QByteArray::fromStdString(StateWriter::write(part)).toHex(' ');
}

Value listOf(std::vector<Value> texts) {
    return {Type(Type::Base::Text, 1), std::move(texts)};
}

const std::string busyScene = R"j({"vars": {"names": ["a"], "grid": [[1, 2], [3, 4]]}, "players": [
    {"name": "map", "tiles": [[-1, -1]]},
    {"name": "sign", "text": "{tick}", "tags": ["foe"]}],
    "machine": {"update": ["names.add('n{random(1, 9)}')", "grid[1][0] += count('foe')", "map.set_tile(0, 0, -1)"],
                "steps": ["let kept = names", "say('Hello')", "log(kept)"]}})j";

} // namespace

class SnapshotTest : public QObject {
    Q_OBJECT

private slots:
    void aTakePlaysAlikeWhenWrittenAndReadAtEveryTick_data() {
        QTest::addColumn<QString>("sample");
        QTest::addColumn<QString>("name");
        for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / "samples")) {
            const std::filesystem::path folder = entry.path().parent_path();
            // A starter is whole only once the editor has copied from the library what it names.
            if (folder.filename() == "takes" && folder.parent_path().parent_path().filename() == "samples") {
                QTest::addRow("%s %s", toText(folder.parent_path().filename()).c_str(),
                              toText(entry.path().stem()).c_str())
                    << QString(toText(folder.parent_path()).c_str()) << QString(toText(entry.path().stem()).c_str());
            }
        }
    }

    void aTakePlaysAlikeWhenWrittenAndReadAtEveryTick() {
        QFETCH(QString, sample);
        QFETCH(QString, name);
        const SharedGame game = playable(valueOf(openFolder(sample.toStdString())));
        const Take take = valueOf(readTake(*game, *game->project.find(FileKind::Take, name.toStdString())->source));
        World straight(game, startOf(*game, take));
        World relayed = straight;
        while (straight.tick() < take.ticks && straight.status() == World::Status::Playing) {
            stepWith(straight, take.input);
            stepWith(relayed, take.input);
            QCOMPARE(relayed.report().sounds.size(), straight.report().sounds.size());
            const Bytes bytes = writeWorld(relayed);
            QVERIFY2(bytes == writeWorld(straight), qPrintable(QString::number(straight.tick())));
            relayed = valueOf(readWorld(game, bytes));
            if (straight.tick() % 50 == 0) {
                QCOMPARE(pictureOf(relayed), pictureOf(straight));
                QCOMPARE(pictureOf(Snapshot(straight).restore(game)), pictureOf(straight));
                QCOMPARE(hashOf(Snapshot(straight).restore(game)), hashOf(straight));
            }
        }
        QVERIFY(!straight.fault());
    }

    void theBytesOweNothingToThePlatform() {
        QCOMPARE(hexOf(Rect{0, -1, 63, 64}), "00 00 01 7e 80 01");
        QCOMPARE(hexOf(std::vector<std::uint32_t>{UINT32_MAX}), "00 02 fe ff ff ff 1f");
        QCOMPARE(hexOf(std::vector<std::uint64_t>{UINT32_MAX}), "00 02 fe ff ff ff 1f");
        QCOMPARE(hexOf(Vec2{1, -0.0}), "00 00 00 00 00 00 00 f0 3f 00 00 00 00 00 00 00 80");
        QCOMPARE(hexOf(Vec2{std::nan("7"), 0}), hexOf(Vec2{-std::nan(""), 0}));
        QCOMPARE(hexOf(std::bitset<70>().set(1).set(69)), "00 04 02 8a 01");
        QCOMPARE(hexOf(Value(std::string("é"))), "02 04 c3 a9 00 02");
    }

    void theBytesOweNothingToSharing() {
        const Value text(std::string("same"));
        QCOMPARE(hexOf(listOf({text, text})), hexOf(listOf({text, Value(std::string("same"))})));
        QVERIFY(hexOf(listOf({text, text})) != hexOf(listOf({text, Value(std::string("other"))})));

        // A million million items, all the same.
        Value deep = text;
        for (int depth = 1; depth <= 6; ++depth)
            deep = Value(Type(Type::Base::Text, depth), std::vector(100, deep));
        const std::string bytes = StateWriter::write(deep);
        QVERIFY(bytes.size() < 1000);
        Value read;
        QVERIFY(StateReader::read(bytes, read));
        QCOMPARE(StateWriter::write(read), bytes);
    }

    void theHashTellsWorldsApart() {
        const SharedGame game = sceneGame(busyScene);
        World world(game);
        QCOMPARE(hashOf(World(game, {.observed = true})), hashOf(world));
        QCOMPARE(hashOf(World(sceneGame(busyScene))), hashOf(world));
        QVERIFY(hashOf(World(game, {.seed = 2})) != hashOf(world));
        World pressed = world;
        pressed.step(std::array{InputEvent{InputEvent::Kind::Press, Key::Left}});
        world.step();
        QVERIFY(hashOf(pressed) != hashOf(world));
    }

    void damagedAndForeignBytesAreRefused() {
        const SharedGame game = sceneGame(busyScene);
        const Bytes bytes = writeWorld(World(game));
        QVERIFY(readWorld(sceneGame(busyScene), bytes));
        QVERIFY(!readWorld(sceneGame("{}"), bytes));
        const std::string state = StateWriter::write<PlainState>(World(game).state());
        for (std::size_t i = 0; i < bytes.size(); ++i) {
            Bytes damaged = bytes;
            damaged[i] ^= 0x10;
            QVERIFY(!readWorld(game, damaged));
            QVERIFY(!readWorld(game, ByteView(bytes).first(i)));
            PlainState cut;
            QCOMPARE(StateReader::read(state.substr(0, i), cut), i >= state.size());
        }
    }

    void aWorldThatIsCopiedOverForgetsItsPast() {
        const SharedGame game = sceneGame(R"j({"vars": {"bats": 0}, "machine": {
            "update": ["spawn('bat', 0, 0)", "bats = count('bat')"],
            "leave": ["spawn('bat', 0, 0)", "send('late')"],
            "cues": [{"on": "after 9", "do": ["quit()"]}, {"on": "message late", "do": ["bats = -1"]}]}})j",
                                          {{"roles/bat.json", "{}"}});
        World straight(game);
        World reused = straight;
        while (reused.status() == World::Status::Playing)
            reused.step();
        reused = straight;
        reused.step();
        straight.step();
        QCOMPARE(reused.variables(Owner::director())["bats"].number, 1);
        QCOMPARE(hashOf(reused), hashOf(straight));
    }

    void evaluatingChangesNothing() {
        const World world(sceneGame(busyScene));
        const Bytes before = writeWorld(world);
        const double first = valueOf(evaluate(world, "random(1, 1000000)")).number;
        QCOMPARE(valueOf(evaluate(world, "random(1, 1000000)")).number, first);
        QVERIFY(!evaluate(world, "chance(0.5) ? grid[7][0] : grid[8][0]"));
        QVERIFY(writeWorld(world) == before);
    }

    void threadsShareAWorldAndItsCopies() {
        World start(sceneGame(busyScene));
        start.step();
        const World& shared = start;
        const auto work = [&] {
            std::string seen;
            for (int round = 0; round < 20; ++round) {
                seen += toJsonText(valueOf(evaluate(shared, "'{random(1, 99)} {count('foe')} {names} {sign.text}'")));
                World copy = shared;
                copy.step();
                seen += pictureOf(shared) + std::to_string(hashOf(shared)) + std::to_string(hashOf(copy));
            }
            return seen;
        };
        std::array<std::string, 4> results;
        {
            std::vector<std::jthread> threads;
            threads.reserve(results.size());
            for (std::string& result : results)
                threads.emplace_back([&] { result = work(); });
        }
        const std::string alone = work();
        for (const std::string& result : results)
            QCOMPARE(result, alone);
    }
};

FOOTLIGHT_TEST(SnapshotTest)
#include "snapshot_test.moc"
