#include "player/desktop/saved_file.h"
#include "player/headless/saved_data.h"
#include "tests/player/counter_game.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// Plays one run with one jump, and gives the count that it ends with.
double jumpOnce(const std::filesystem::path& file) {
    const SharedGame game = playable(counterGame());
    SavedFile saved(game, file);
    World world(game, {.saved = saved.load()});
    world.step(std::array{InputEvent{.key = Key::Space}});
    saved.follow(world);
    saved.flush(world);
    return gameVariable(world, "jumps");
}

std::string nameFor(const std::string& id, std::string_view place = "here") {
    return savedDataName(*playable(counterGame(id)), place);
}

} // namespace

class SavedFileTest : public QObject {
    Q_OBJECT

private slots:
    void variablesLastBetweenRuns() {
        const GameOnDisk folder({});
        QCOMPARE(jumpOnce(folder.beside("saved.json")), 1);
        QCOMPARE(jumpOnce(folder.beside("saved.json")), 2);
    }

    void aChangeIsWrittenWithoutAnExit() {
        const GameOnDisk folder({});
        const SharedGame game = playable(counterGame());
        SavedFile saved(game, folder.beside("saved.json"));
        World world(game, {.saved = saved.load()});
        world.step(std::array{InputEvent{.key = Key::Space}});
        saved.follow(world);
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(folder.beside("saved.json")), 60'000);
        QCOMPARE(textAt(folder.beside("saved.json")), "{\"jumps\": 1}\n");
    }

    void theySurviveAnUpdateOfTheGame() {
        const GameOnDisk folder(Texts{{"old.json", R"({"dropped": "x", "jumps": 40})"}, {"older.json", "{}"}});
        QCOMPARE(jumpOnce(folder.path() / "old.json"), 41);
        QCOMPARE(jumpOnce(folder.path() / "older.json"), 1);
    }

    void eachDamagedFileIsSetAside() {
        const GameOnDisk folder({});
        const std::array<std::string, 3> damage{R"({"jumps": 4)", std::string(12, '\0'), "[]"};
        for (const std::string& text : damage) {
            folder.write("saved.json", text);
            QCOMPARE(jumpOnce(folder.path() / "saved.json"), 1);
        }
        for (std::size_t i = 0; i < damage.size(); ++i)
            QCOMPARE(textAt(folder.path() / ("saved.damaged-" + std::to_string(i + 1) + ".json")), damage[i]);
    }

    void copiesThatWriteAtOnceLoseNothing() {
        const GameOnDisk folder({});
        const auto playCopy = [&](int copy) {
            const Json adding = Json::list({Json::ofText("game.all.add(tick + " + std::to_string(100 * copy) + ")")});
            const SharedGame game = playable(
                {{"game.json", R"({"format": 1, "start": "a", "saved": {"all": {"list": "number"}}})"},
                 {"scenes/a.json", toJsonText(Json::object().set("machine", Json::object().set("update", adding)))}});
            SavedFile saved(game, folder.beside("saved.json"));
            World world(game, {.saved = saved.load()});
            while (world.tick() < 10) {
                world.step();
                saved.follow(world);
                saved.flush(world);
            }
        };
        std::vector<std::future<void>> copies;
        copies.reserve(4);
        for (int copy = 0; copy < 4; ++copy)
            copies.push_back(std::async(std::launch::async, playCopy, copy));
        for (std::future<void>& copy : copies)
            copy.get();
        QCOMPARE(valueOf(parseJson(textAt(folder.beside("saved.json"))))["all"].items.size(), 40);
    }

    void aFailureIsToldOnceAndTheWriteIsMadeUp() {
        const GameOnDisk folder(Texts{{"saves", "a file is in the folder's way"}});
        const SharedGame game = playable(counterGame());
        SavedFile saved(game, folder.path() / "saves/saved.json");
        World world(game, {.saved = saved.load()});
        world.step(std::array{InputEvent{.key = Key::Space}});
        saved.follow(world);
        saved.flush(world);
        QVERIFY(saved.failure());
        QVERIFY(toText(saved.takeNews().value()).starts_with("Your progress cannot be saved."));
        saved.flush(world);
        QVERIFY(saved.failure() && !saved.takeNews());
        std::filesystem::remove(folder.path() / "saves");
        saved.flush(world);
        QVERIFY(!saved.failure() && saved.takeNews());
        QCOMPARE(textAt(folder.path() / "saves/saved.json"), "{\"jumps\": 1}\n");
    }

    void aFileThatCouldNotBeReadIsLeftAlone() {
        const GameOnDisk folder(Texts{{"saved.json/in the way", ""}});
        const SharedGame game = playable(counterGame());
        SavedFile saved(game, folder.path() / "saved.json");
        World world(game, {.saved = saved.load()});
        QVERIFY(saved.takeNews());
        QCOMPARE(std::filesystem::remove_all(folder.path() / "saved.json"), 2);
        folder.write("saved.json", R"({"jumps": 900})");
        world.step(std::array{InputEvent{.key = Key::Space}});
        saved.follow(world);
        saved.flush(world);
        QVERIFY(saved.failure());
        QCOMPARE(textAt(folder.path() / "saved.json"), R"({"jumps": 900})");
    }

    void eachGameHasASafeNameOfItsOwn() {
        QCOMPARE(nameFor(R"("id": "my-game", "title": "../x",)", "anywhere"), "game-my-game");
        const std::set<std::string> names{nameFor(R"("id": "../../x",)"), nameFor(R"("id": "..\\..\\x",)"),
                                          nameFor(R"("id": "X",)"),       nameFor(R"("id": "x",)"),
                                          nameFor(R"("title": "x",)"),    nameFor(R"("title": "x",)", "there")};
        QCOMPARE(names.size(), 6);
        for (const std::string& name : names)
            QCOMPARE(name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-"), std::string::npos);
    }
};

FOOTLIGHT_TEST(SavedFileTest)
#include "saved_file_test.moc"
