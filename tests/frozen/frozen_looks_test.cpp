// A game with an emitter, a variant, slices and every look. Never change the files in looks/.

#include "engine/draw/draw.h"
#include "engine/project/package.h"
#include "tests/support/playing.h"

using namespace footlight;
using namespace footlight::test;

class FrozenLooksTest : public QObject {
    Q_OBJECT

private slots:
    void itLooksAsItDid() {
        World world(playable(valueOf(openGameFiles(sourceFolder() / "tests/frozen/looks/game"))));
        QStringList hashes;
        for (const int tick : {0, 9, 16}) {
            while (world.tick() < tick)
                world.step();
            Frame frame;
            draw(world, frame);
            hashes << QString::fromStdString(frame.hash());
        }
        QCOMPARE(hashes.join(' '), "a65fc969a591de6a 7d79d0128a526514 5df585d03b095fac");
    }
};

FOOTLIGHT_TEST(FrozenLooksTest)
#include "frozen_looks_test.moc"
