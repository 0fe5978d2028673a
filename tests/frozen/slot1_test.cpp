// A save slot as players have it on their disks. Never change the files in slot1/, or what is expected of them here.

#include "engine/sim/storage/stored_variables.h"
#include "tests/support/playing.h"
#include "tests/support/slots.h"

using namespace footlight;
using namespace footlight::test;

class Slot1Test : public QObject {
    Q_OBJECT

private slots:
    void itGoesOnAsTheRunThatSavedItDid() {
        const std::filesystem::path folder = sourceFolder() / "tests/frozen/slot1";
        const SharedGame game = playable(valueOf(openFolder(folder / "game")));
        World loaded(game, {.saved = readStored(*game, valueOf(parseJson(textAt(folder / "game-slot.json"))))});
        loaded.step(std::array{InputEvent{.key = *findKey("l")}});
        QCOMPARE(valueOf(evaluate(loaded, "save_label(1) + save_time(1)")).text, "In the yard2031-05-17 09:30");
        World straight(game);
        while (straight.tick() < 5)
            straight.step();
        // The key that saved also moved down the answers.
        straight.step(std::array{InputEvent{.key = *findKey("s")}});
        for (int tick = 0; tick < 40; ++tick) {
            QCOMPARE(storyOf(loaded), storyOf(straight));
            QCOMPARE(lookOf(loaded), lookOf(straight));
            for (World* world : {&loaded, &straight})
                tick == 2 ? world->step(std::array{InputEvent{.key = *findKey("2")}}) : world->step();
        }
        QCOMPARE(valueOf(evaluate(loaded, "game.trail")).text, "rope1.");
    }
};

FOOTLIGHT_TEST(Slot1Test)
#include "slot1_test.moc"
