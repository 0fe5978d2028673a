// A game with speakers, moods, tags and a question. Never change the files in conversation/.

#include "engine/draw/draw.h"
#include "engine/project/package.h"
#include "tests/support/playing.h"

using namespace footlight;
using namespace footlight::test;

class FrozenConversationTest : public QObject {
    Q_OBJECT

private slots:
    void itLooksAsItDid() {
        World world(playable(valueOf(openGameFiles(sourceFolder() / "tests/frozen/conversation/game"))));
        QStringList hashes;
        for (const Key key : {Key::Down, *findKey("x"), *findKey("b"), *findKey("b"), Key::Enter}) {
            world.step(
                std::array{InputEvent{InputEvent::Kind::Press, key}, InputEvent{InputEvent::Kind::Release, key}});
            Frame frame;
            draw(world, frame);
            hashes << QString::fromStdString(frame.hash());
        }
        QCOMPARE(hashes.join(' '),
                 "37b7e566ce48c11c 94905640468f02f9 7ec22377fb1596f7 94905640468f02f9 d8688d98de558389");
    }
};

FOOTLIGHT_TEST(FrozenConversationTest)
#include "frozen_conversation_test.moc"
