#include "player/desktop/saved_file.h"
#include "player/headless/saved_data.h"
#include "tests/player/counter_game.h"

using namespace footlight;
using namespace footlight::test;

namespace {

/// Plays one run with one jump, and gives the count that it ends with.
double jumpOnce(const std::filesystem::path& file) {
    SavedFile saved(file);
    World world(playable(counterGame()), {.saved = saved.load()});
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
        SavedFile saved(folder.beside("saved.json"));
        World world(playable(counterGame()));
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
