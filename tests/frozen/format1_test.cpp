// What users of format 1 have on their disks. Never change the files in format1/, or what is expected of them here:
// a later format must read them as they are, or migrate them as it does.

#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "engine/project/package.h"
#include "engine/sim/replay.h"
#include "engine/sim/storage/stored_variables.h"
#include "player/headless/saved_data.h"
#include "tests/support/games.h"

using namespace footlight;
using namespace footlight::test;

namespace {

std::filesystem::path frozen(const char* name) {
    return sourceFolder() / "tests/frozen/format1" / name;
}

SharedGame gameAt(const char* name) {
    const Compilation compiled = compile(Project(valueOf(openGameFiles(frozen(name)))), {.decodeAssets = true});
    if (!compiled.diagnostics.empty())
        throw std::runtime_error(toText(compiled.diagnostics[0]));
    return compiled.game;
}

} // namespace

class Format1Test : public QObject {
    Q_OBJECT

private slots:
    void theGameAndItsPackagePlayTheTakeToThePixel() {
        for (const char* name : {"game", "package.zip"}) {
            const SharedGame game = gameAt(name);
            const Take take = valueOf(
                readTake(*game, SourceFile("take", fileOnDisk(frozen("game/takes/through.json")), FileKind::Take)));
            QVERIFY(take.expect.size() == 3 && checkTake(game, take).empty());
            World world(game, startOf(*game, take));
            Frame frame;
            const std::map<int, std::string> pictures{{10, "0d419434948300d9"},  {35, "34c101feb3c023b4"},
                                                      {60, "0bff0dc0b2aa7543"},  {100, "58113c4879728b1b"},
                                                      {120, "dc86e66e60e08257"}, {170, "cb619ca06abc2da4"}};
            for (const auto& [tick, hash] : pictures) {
                while (world.tick() < tick && world.status() == World::Status::Playing)
                    stepWith(world, take.input);
                World shown = world;
                // Sorting by y put this ground over the coin. The changelog's step for that is a higher layer.
                if (const PlayerId earth = world.find("earth"))
                    shown.setNumbers(std::array{World::NumberChange{earth, Property::Layer, 0.5}});
                // These pictures have the hero standing outside the cellar, from where it now walks in.
                if (const PlayerId hero = world.find("hero"); world.scene() == game->findScene("cellar")) {
                    QCOMPARE(world.box(hero).left, 4.0);
                    shown.setNumbers(std::array{World::NumberChange{hero, Property::X, 1}});
                }
                draw(shown, frame);
                QVERIFY2(frame.hash() == hash, qPrintable(QString::number(tick)));
            }
        }
    }

    void theSavedFileIsFoundAndReadWhole() {
        const SharedGame game = gameAt("game");
        QCOMPARE(savedDataName(*game, "anywhere"), "game-frozen-one");
        const std::string text = textAt(frozen("saved.json"));
        const World world(game, {.saved = readStored(*game, parseSavedData(text).value_or(Json()))});
        QCOMPARE(toJsonText(world.saved()),
                 R"({"best": 41, "name": "Zoë", "muted": true, "times": [[0], [148]], "last": "cellar"})");
    }

    void savedFilesFollowTheRenamesThatTheyHaveNotBeenThrough() {
        const SharedGame game = gameAt("renamed/game");
        const auto read = [&](const char* name) {
            return toJsonText(
                World(game, {.saved = readStored(*game, parseSavedData(textAt(frozen(name))).value())}).saved());
        };
        QCOMPARE(read("saved.json"), R"({"record": 41, "best": 0, "name": "Zoë", "last": "vault"})");
        QCOMPARE(read("renamed/saved.json"), R"({"record": 77, "best": 3, "name": "Zoë", "last": "vault"})");
    }
};

FOOTLIGHT_TEST(Format1Test)
#include "format1_test.moc"
