#include "editor/document/starters.h"
#include "tests/editor/document/menu_trial.h"

#include "engine/cues/tiles/terrain.h"

using namespace footlight;
using namespace footlight::test;

class StartersTest : public QObject {
    Q_OBJECT

private slots:
    void eachIsSmallChecksCleanAndPassesItsTakes() {
        const std::vector<std::string> names = starterNames(samplesFolder());
        QCOMPARE(names.size(), 4);
        for (const std::string& name : names) {
            QVERIFY(openSample(name.c_str()).items(FileKind::Sprite).empty());
            const SharedGame game = compileClean(Project(valueOf(gameFromTemplate(name, {}, samplesFolder()))));
            QCOMPARE(game->project.items(FileKind::Scene).size(), 1);
            QVERIFY(World(game).players().size() <= 5);
            QVERIFY(!game->project.items(FileKind::Take).empty());
            for (const Item& take : game->project.items(FileKind::Take)) {
                for (const auto& failure : checkTake(game, valueOf(readTake(*game, *take.source))))
                    QFAIL(toText(failure.diagnostic).c_str());
            }
        }
    }

    void aStarterGetsOnlyWhatItNames() {
        const Project game(valueOf(gameFromTemplate("starters/cartoon", {}, samplesFolder())));
        QVERIFY(game.find(FileKind::Sound, "spring") && !game.find(FileKind::Sprite, "spring"));
        QVERIFY(!game.find(FileKind::Sprite, "cat")->json()["editor"]);
        VERIFY_CONTAINS(errorOf(gameFromTemplate("starters/cartoons", {}, samplesFolder())), "'starters/cartoon'");
    }

    void theLibrarysPicturesCheckCleanAndShareAPalette() {
        const Project library = stockLibrary(samplesFolder());
        Document document(openSample("empty").files());
        std::set<std::string> colors;
        for (const FileKind kind : {FileKind::Sprite, FileKind::Background}) {
            for (const Item& item : readyMadeOffers(library, {}, kind)) {
                addFromLibrary(document, kind, item.name);
                const SharedImage image = valueOf(item.content->image());
                QVERIFY2(image->indexed(), item.path.c_str());
                for (const std::uint8_t index : std::set(image->pixels.begin(), image->pixels.end()))
                    colors.insert(toHex(image->palette[index]));
            }
        }
        const Compilation compiled = compile(document.project(), {.warnings = true, .decodeAssets = true});
        for (const Diagnostic& problem : compiled.diagnostics)
            VERIFY_CONTAINS(toText(problem).c_str(), "nothing uses");
        QVERIFY(compiled.game->sprites.size() >= 40);
        QCOMPARE(colors.size(), 32);
    }

    void eachTileSetsFirstTerrainIsWhole() {
        int sets = 0;
        for (const Item& item : readyMadeOffers(stockLibrary(samplesFolder()), {}, FileKind::Sprite)) {
            if (!item.json()["terrains"])
                continue;
            ++sets;
            std::set<std::string> drawn;
            for (const Json& tile : item.json()["tiles"].items)
                drawn.insert(tile["terrains"][item.json()["terrains"].items[0].key].text);
            for (const TerrainPattern& pattern : patternsOf(Joins::Both, 1))
                QVERIFY2(drawn.contains(pattern.text(1)), item.path.c_str());
        }
        QCOMPARE(sets, 5);
    }
};

FOOTLIGHT_TEST(StartersTest)
#include "starters_test.moc"
