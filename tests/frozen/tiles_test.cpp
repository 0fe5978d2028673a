// A game with a tile set, as users have it on their disks. Never change the files in tiles/, or what is expected here.

#include "engine/cues/compile.h"
#include "engine/draw/draw.h"
#include "tests/support/games.h"

using namespace footlight;
using namespace footlight::test;

class FrozenTilesTest : public QObject {
    Q_OBJECT

private slots:
    void itPlaysAndLooksAsItDid() {
        const Compilation compiled = compile(Project(valueOf(openFolder(sourceFolder() / "tests/frozen/tiles"))));
        QVERIFY(compiled.diagnostics.empty());
        World world(compiled.game);
        for (int tick = 0; tick < 4; ++tick)
            world.step();
        QCOMPARE(world.box(world.find("hero")).bottom, 3.0);
        Frame frame;
        draw(world, frame);
        QVERIFY2(frame.hash() == "4f6d65196108d95c", frame.hash().c_str());
    }
};

FOOTLIGHT_TEST(FrozenTilesTest)
#include "tiles_test.moc"
