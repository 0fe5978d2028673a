#include "editor/preview/run/live_input.h"
#include "editor/preview/run/playback.h"
#include "engine/base/maths.h"
#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/sim/replay.h"
#include "player/headless/trace.h"
#include "tests/editor/preview/jump_game.h"

using namespace footlight;
using Kind = InputEvent::Kind;

namespace {

SharedGame compiled(const test::Texts& texts) {
    const Compilation compilation = compile(Project(test::filesOf(texts)));
    if (!compilation.playable)
        throw std::runtime_error(toText(compilation.diagnostics.front()));
    return compilation.game;
}

SharedGame jumpGameWith(const QString& before, const QString& after) {
    test::Texts texts = test::jumpGame();
    texts["roles/hero.json"] = QString::fromStdString(texts["roles/hero.json"]).replace(before, after).toStdString();
    return compiled(texts);
}

/// The state, and a hash of the frame.
QString pictured(const World& world) {
    Frame frame;
    draw(world, frame);
    return QString::fromStdString(traceLine(world, frame) + toJsonText(world.saved()));
}

QString playedStraight(const SharedGame& game, const Take& take, int tick) {
    World world(game, startOf(*game, take));
    while (world.tick() < tick && world.status() == World::Status::Playing)
        stepWith(world, take.input);
    return pictured(world);
}

void playAtRandom(Playback& playback, Random& random, int ticks) {
    constexpr std::array someKeys{Key::Space, Key::Enter, Key::Left, Key::Right, Key::Right, Key::Up};
    const Size size = playback.world().game()->size;
    LiveInput input;
    for (int tick = 0; tick < ticks; ++tick) {
        if (random.below(5) == 0)
            input.queue().setKey(someKeys[random.below(someKeys.size())], random.below(2) == 0);
        if (random.below(20) == 0)
            input.queue().setPointerButton(
                {static_cast<int>(random.below(size.width)), static_cast<int>(random.below(size.height))},
                random.below(2) == 0);
        playback.record(input.take(playback.world()));
    }
}

void playUntil(Playback& playback, int tick) {
    while (playback.world().tick() < tick && playback.canGoOn()) {
        const int next = playback.world().tick() + 1;
        const InputEvent space{next == 30 ? Kind::Press : Kind::Release, Key::Space};
        playback.record({&space, next == 30 || next == 35 ? 1U : 0U});
    }
}

QString shown(const Tracks& tracks, const Lane& lane) {
    QStringList marks;
    for (const Mark mark : lane)
        marks << QString::number(mark.tick) + ":" + QString::fromStdString(tracks.text(mark));
    return marks.join(' ');
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void seekingEqualsPlayingStraight_data() {
        QTest::addColumn<QString>("sample");
        for (const auto& entry : std::filesystem::directory_iterator(test::sourceFolder() / "samples"))
            if (std::filesystem::exists(entry.path() / "game.json"))
                QTest::newRow(toText(entry.path().filename()).c_str()) << QString(toText(entry.path()).c_str());
    }

    void seekingEqualsPlayingStraight() {
        QFETCH(QString, sample);
        test::Texts texts = test::textsOf(test::valueOf(openFolder(sample.toStdString())));
        SharedGame game = compiled(texts);
        Random random(11);
        Playback playback(game, {.seed = 5});
        playAtRandom(playback, random, 300);
        playback.seek(170);
        playAtRandom(playback, random, 230);
        const auto compareSomeTicks = [&] {
            const Take& take = playback.recording().take();
            std::vector<QString> straight;
            for (World world(game, startOf(*game, take)); std::ssize(straight) <= playback.recording().end();
                 stepWith(world, take.input))
                straight.push_back(pictured(world));
            QCOMPARE(pictured(playback.world()), straight.at(playback.world().tick()));
            for (int round = 0; round < 60; ++round) {
                const auto tick = static_cast<int>(random.below(straight.size()));
                playback.seek(tick);
                QCOMPARE(pictured(playback.world()), straight[tick]);
            }
        };
        compareSomeTicks();

        // In every scene, a new player wanders about and uses up random numbers.
        for (auto& [path, text] : texts) {
            if (!path.starts_with("scenes/"))
                continue;
            Json scene = test::valueOf(parseJson(text));
            std::vector<Json> players = scene["players"].items;
            players.push_back(test::valueOf(
                parseJson(R"j({"name": "stray_fly", "text": "*", "machine": {"update": ["x = random(0, 99)"]}})j")));
            text = toJsonText(scene.set("players", Json::list(players)));
        }
        playback.setBaseline();
        playback.replayWith(game = compiled(texts));
        QTRY_VERIFY_WITH_TIMEOUT(!playback.isReplaying(), 60'000);
        QVERIFY(playback.world().find("stray_fly"));
        QCOMPARE(playback.firstDifference(), 0);
        compareSomeTicks();
    }

    void thinnedSnapshotsStayWithinTheirRoom() {
        const SharedGame game = compiled(test::jumpGame());
        const std::size_t room = 60'000;
        const Take take{.ticks = 3000, .input = {{30, {Kind::Press, Key::Space}}}};
        Recording recording(game, take, room);
        recording.conformTo(take, Progress());
        QVERIFY(recording.memoryBytes() <= room);
        QVERIFY(recording.snapshotBefore(3000) > 2000);
        QCOMPARE(recording.snapshotBefore(33), 0);
        for (const int tick : {0, 33, 511, 512, 2999, 3000})
            QCOMPARE(pictured(recording.at(tick)), playedStraight(game, take, tick));
    }

    void tracksFollowTheRunAndItsNewFuture() {
        Playback playback(compiled(test::jumpGame()), {});
        playUntil(playback, 60);
        const Tracks& tracks = playback.recording().tracks();
        QCOMPARE(shown(tracks, tracks.input()), "30:space 35:");
        QCOMPARE(shown(tracks, tracks.scenes()), "0:road");
        QCOMPARE(shown(tracks, tracks.messages()), "37:crash");
        QCOMPARE(shown(tracks, tracks.states({"hero"})), "0:running 30:air 37:down");

        playback.seek(32);
        playback.record(LiveInput().take(playback.world()));
        QCOMPARE(playback.recording().end(), 33);
        QCOMPARE(shown(tracks, tracks.input()), "30:space 33:");
        QCOMPARE(shown(tracks, tracks.messages()), "");
        QCOMPARE(shown(tracks, tracks.states({"hero"})), "0:running 30:air");
    }

    void theNewestEditWinsAndPlayGoesOnMeanwhile() {
        Playback playback(compiled(test::jumpGame()), {});
        playUntil(playback, 50);
        playback.setBaseline();
        playback.replayWith(jumpGameWith("\"strength\": 2", "\"strength\": 1"));
        const SharedGame strong = jumpGameWith("\"strength\": 2", "\"strength\": 4");
        playback.replayWith(strong);
        playback.seek(33);
        playUntil(playback, 400);
        QTRY_VERIFY_WITH_TIMEOUT(!playback.isReplaying(), 60'000);
        QCOMPARE(playback.firstDifference(), 30);
        QCOMPARE(pictured(playback.world()), playedStraight(strong, playback.recording().take(), 400));
        QCOMPARE(playback.world().variables(Owner::game())["crashes"].number, 0);
    }

    void aFaultyEditLosesNeitherInputNorPlace() {
        const SharedGame game = compiled(test::jumpGame());
        Playback playback(game, {});
        playUntil(playback, 80);
        const QString before = pictured(playback.world());
        playback.replayWith(jumpGameWith("-strength", "1 / game.crashes"));
        QTRY_VERIFY_WITH_TIMEOUT(!playback.isReplaying(), 60'000);
        QVERIFY(playback.world().fault());
        QCOMPARE(playback.world().tick(), 30);
        playback.replayWith(game);
        QTRY_VERIFY_WITH_TIMEOUT(!playback.isReplaying(), 60'000);
        QCOMPARE(pictured(playback.world()), before);
    }

    void slotsRewindWithTheRun() {
        const std::string scene = "{\"machine\": {\"cues\": [{\"on\": \"press space\", \"do\": [\"save(1)\"]}]}}";
        Playback playback(compiled({{"game.json", R"({"format": 1, "start": "a"})"}, {"scenes/a.json", scene}}), {});
        const auto isSaved = [&] { return test::valueOf(evaluate(playback.world(), "has_save(1)")).booleanOr(false); };
        playUntil(playback, 60);
        QVERIFY(isSaved());
        playback.seek(20);
        QVERIFY(!isSaved());
        playback.seek(40);
        QVERIFY(isSaved());
        playback.seek(20);
        while (playback.world().tick() < 60)
            playback.record({});
        QVERIFY(!isSaved());
    }

    void keysHeldThroughARewindAreHeldAfterIt() {
        World world(compiled(test::jumpGame()));
        world.step(std::array{InputEvent{Kind::Press, Key::Left}, InputEvent{Kind::Press, Key::Up}});
        LiveInput input;
        input.queue().setKey(Key::Up, true);
        input.queue().setKey(Key::Right, true);
        input.skip();
        QCOMPARE(input.take(world), (std::vector<InputEvent>{{Kind::Release, Key::Left}, {Kind::Press, Key::Right}}));
    }
};

FOOTLIGHT_TEST(RecordingTest)
#include "recording_test.moc"
