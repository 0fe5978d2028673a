#include "engine/project/package.h"
#include "tests/player/counter_game.h"
#include "tests/support/program.h"
#include "tests/support/system.h"

using namespace footlight;
using namespace footlight::test;

namespace {

ProgramRun play(const GameOnDisk& game, std::vector<std::filesystem::path> flags, std::string_view take = {}) {
    if (!take.empty()) {
        game.write("takes/one.json", take);
        flags.insert(flags.end(), {"--take", game.path() / "takes/one.json"});
    }
    flags.push_back(game.path());
    return runProgram("footlight-player", flags);
}

Json lastLine(const ProgramRun& run) {
    return valueOf(parseJson(run.out.trimmed().section('\n', -1).toStdString()));
}

constexpr std::string_view oneJump = R"({"ticks": 3, "input": [{"tick": 3, "press": "jump"}]})";

} // namespace

class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("SDL_VIDEODRIVER", "dummy"); }

    void tracesEveryTick() {
        const ProgramRun run = play(GameOnDisk(counterGame()), {"--headless", "--trace"}, oneJump);
        QCOMPARE(run.status, 0);
        QCOMPARE(run.out.count('\n'), 4);
        Json line = lastLine(run);
        QCOMPARE(line["hash"].text.size(), 16);
        const Json wanted = valueOf(parseJson(R"({"tick": 3, "scene": "hall", "vars": {"landings": 0, "jumps": 1},
            "states": [], "sounds": ["beep"], "log": ["up"], "hash": "", "players": [{"name": "hero", "x": 1.5, "y": 0,
            "frame": 0, "visible": true, "states": ["walking"], "vars": {"mood": "calm"}}]})"));
        QVERIFY2(sameValue(line.set("hash", Json::ofText("")), wanted), qPrintable(run.out));
    }

    void aTakePlaysAlikeInAWindowAndFromAPackage() {
        const GameOnDisk game(counterGame());
        const QString wanted = play(game, {"--headless", "--trace"}, oneJump).out;
        QCOMPARE(play(game, {"--trace"}, oneJump).out, wanted);
        valueOf(writeFile(game.beside("a.footlight"), valueOf(writePackage(filesOf(counterGame())))));
        QCOMPARE(runProgram("footlight-player", {game.beside("a.footlight"), "--headless", "--trace", "--take",
                                                 game.path() / "takes/one.json"})
                     .out,
                 wanted);
    }

    void ticksOverrideTheTakeAndQuittingEndsIt() {
        const GameOnDisk game(counterGame());
        QCOMPARE(lastLine(play(game, {"--headless", "--trace", "--ticks", "7"}, oneJump))["tick"].number, 7);
        const ProgramRun quit =
            play(game, {"--headless", "--trace"}, R"({"ticks": 9, "input": [{"tick": 2, "press": "q"}]})");
        QCOMPARE(quit.status, 0);
        QCOMPARE(lastLine(quit)["tick"].number, 2);
    }

    void onlyALiveRunUsesTheSavedFile() {
        const GameOnDisk game({{"game.json", R"({"format": 1, "id": "visits", "start": "a", "saved": {"visits": 0},
                                                 "machine": {"enter": ["game.visits += 1"]}})"},
                               {"scenes/a.json", "{}"}});
        const auto visits = [](const ProgramRun& run) { return lastLine(run)["vars"]["visits"].number; };
        QCOMPARE(visits(play(game, {"--trace", "--ticks", "1"})), 1);
        QCOMPARE(visits(play(game, {"--trace", "--headless"})), 1);
        QCOMPARE(visits(play(game, {"--trace"}, "{}")), 1);
        QCOMPARE(visits(play(game, {"--trace", "--ticks", "1"})), 2);
    }

    void aFolderOfSavesIsUsedHeadlessToo() {
        const GameOnDisk game(counterGame());
        const std::vector<std::filesystem::path> flags{"--headless", "--trace", "--saves", game.beside("new/é")};
        QCOMPARE(lastLine(play(game, flags, oneJump))["vars"]["jumps"].number, 1);
        QCOMPARE(lastLine(play(game, flags, oneJump))["vars"]["jumps"].number, 2);
        QCOMPARE(textAt(game.beside("new/é/game-counter.json")), "{\"jumps\": 2}\n");
        QCOMPARE(lastLine(play(game, flags, R"({"saved": {"jumps": 7}})"))["vars"]["jumps"].number, 7);
        const ProgramRun failed = play(game, {"--headless", "--saves", game.path() / "game.json"}, oneJump);
        QCOMPARE(failed.status, 1);
        VERIFY_CONTAINS(failed.errors, "game-counter.json: cannot be written");
    }

    void anExportWithoutItsPackageSaysToUnpack() {
        const GameOnDisk folder({});
        if (isWindows)
            QSKIP("it says so in a box, which waits for a click");
        std::filesystem::copy_file(programFolder() / "footlight-player", folder.beside("My Game 1.2"));
        const ProgramRun run = runProgram(folder.beside("My Game 1.2"), {});
        QCOMPARE(run.status, 1);
        VERIFY_CONTAINS(run.errors, "'My Game 1.2.footlight'");
        VERIFY_CONTAINS(run.errors, "Unpack the whole folder");
    }

    void writesTheLastFrame() {
        const GameOnDisk game(counterGame());
        QCOMPARE(play(game, {"--headless", "--screenshot", game.beside("é.png")}).status, 0);
        const Image picture = valueOf(decodeImage(valueOf(readFile(game.beside("é.png")))));
        QCOMPARE(picture.size, Size(8, 4));
        QCOMPARE(picture.colorAt({7, 3}), Color::fromRgb(0x102030));
    }

    void benchPrintsOnlyItsFigures() {
        const ProgramRun run = play(GameOnDisk(counterGame()), {"--bench"}, oneJump);
        const Json figures = valueOf(parseJson(run.out.toStdString()));
        QVERIFY(figures["load_ms"].number > 0 && figures["logic_ms"].number > 0 && figures["draw_ms"].number > 0);
    }

    void theStatusSaysWhoIsAtFault() {
        const GameOnDisk game(counterGame());
        const ProgramRun fault = play(game, {"--headless"}, R"({"input": [{"tick": 2, "press": "z"}]})");
        QCOMPARE(fault.status, 1);
        VERIFY_CONTAINS(fault.errors, "tick 2");
        const ProgramRun badTake = play(game, {"--headless"}, R"({"tiks": 2})");
        QCOMPARE(badTake.status, 1);
        VERIFY_CONTAINS(badTake.errors, "one.json:1:2");
        QCOMPARE(play(game, {"--headless", "--screenshot", game.beside("no/such/folder.png")}).status, 1);
        QCOMPARE(play(game, {"--ticks", "-1"}).status, 2);
        QCOMPARE(runProgram("footlight-player", {"--headless"}).status, 2);
        QCOMPARE(runProgram("footlight-player", {"--help"}).status, 0);
    }
};

FOOTLIGHT_TEST(ProgramTest)
#include "program_test.moc"
