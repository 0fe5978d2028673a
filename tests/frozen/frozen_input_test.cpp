// A take with every kind of input, and a player's chosen keys. Never change the files in input/.

#include "engine/project/package.h"
#include "engine/sim/replay.h"
#include "engine/sim/storage/stored_variables.h"
#include "tests/support/playing.h"

using namespace footlight;
using namespace footlight::test;

class FrozenInputTest : public QObject {
    Q_OBJECT

    const std::filesystem::path folder_ = sourceFolder() / "tests/frozen/input";
    const SharedGame game_ = playable(valueOf(openGameFiles(folder_ / "game")));

private slots:
    void theTakePlays() {
        const Take take = valueOf(readTake(*game_, *game_->project.find(FileKind::Take, "all")->source));
        QVERIFY(take.expect.size() == 1 && checkTake(game_, take).empty());
    }

    void theChosenKeysAreRead() {
        const World world(game_, {.saved = readStored(*game_, valueOf(parseJson(textAt(folder_ / "saved.json"))))});
        QCOMPARE(world.keysOfInput(0), std::vector({Key::Z, Key::PadX}));
    }
};

FOOTLIGHT_TEST(FrozenInputTest)
#include "frozen_input_test.moc"
