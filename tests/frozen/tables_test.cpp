// A table, a function and a saved record, as they were first stored. Never change the files.

#include "engine/cues/compile.h"
#include "engine/sim/storage/stored_variables.h"
#include "engine/sim/world.h"
#include "tests/support/games.h"

using namespace footlight;
using namespace footlight::test;

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void theyAreReadWhole() {
        const std::filesystem::path folder = sourceFolder() / "tests/frozen/tables";
        const Compilation compiled = compile(Project(valueOf(openFolder(folder))), {.warnings = true});
        QVERIFY(compiled.diagnostics.empty());
        const World world(compiled.game,
                          {.saved = readStored(*compiled.game, valueOf(parseJson(textAt(folder / "saved.json"))))});
        const std::vector<std::string> wanted{
            "[{name: potion, price: 5, sold_in: shop, tags: [drink]}, {name: pebble, price: 1, sold_in: null, tags: []}]",
            "15", "{name: Zoë, price: 12}"};
        QCOMPARE(world.report().log, wanted);
    }
};

FOOTLIGHT_TEST(TablesTest)
#include "tables_test.moc"
