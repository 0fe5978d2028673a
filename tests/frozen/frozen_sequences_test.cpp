// A game with a scene's sequence and a role's. Never change the files in sequences/.

#include "engine/project/package.h"
#include "tests/support/playing.h"

using namespace footlight;
using namespace footlight::test;

class FrozenSequencesTest : public QObject {
    Q_OBJECT

private slots:
    void itPlaysAsItDid() {
        World world(playable(valueOf(openGameFiles(sourceFolder() / "tests/frozen/sequences/game"))));
        const PlayerId ball = world.find("ball");
        const auto playTo = [&](int tick) {
            while (world.tick() < tick)
                world.step();
        };
        playTo(10);
        QCOMPARE(world.number(ball, Property::X), 20);
        QCOMPARE(world.number(ball, Property::Y), 30);
        QCOMPARE(world.camera().x, 5);
        playTo(27);
        QVERIFY(world.dialogue() && world.dialogue()->speaker == ball);
        QCOMPARE(world.number(world.partsOf(world.find("mill")).at(0), Property::Angle), 45);
        playTo(39);
        QVERIFY(!world.dialogue() && world.number(ball, Property::Visible) == 1);
        playTo(40);
        QCOMPARE(world.number(ball, Property::Visible), 0);
    }
};

FOOTLIGHT_TEST(FrozenSequencesTest)
#include "frozen_sequences_test.moc"
