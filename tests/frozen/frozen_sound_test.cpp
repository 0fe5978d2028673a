// The effect, tune and settings in sound/ are never edited: they must go on making these very samples, on every
// platform.

#include "engine/audio/samples.h"
#include "player/headless/sound_recorder.h"
#include "tests/support/playing.h"

#include <QCryptographicHash>

using namespace footlight;
using namespace footlight::test;

class FrozenSoundTest : public QObject {
    Q_OBJECT

private slots:
    void itSoundsAsItDid() {
        World world(playable(valueOf(openFolder(sourceFolder() / "tests/frozen/sound"))));
        SoundRecorder recorder;
        for (; world.tick() < 130; world.step())
            recorder.follow(world);
        QVERIFY(std::ranges::max(recorder.sound().samples) > 10'000);
        const ByteView bytes = bytesOf(recorder.sound().samples);
        QCOMPARE(
            QCryptographicHash::hash(QByteArrayView(bytes.data(), std::ssize(bytes)), QCryptographicHash::Sha1).toHex(),
            "bf782a1db93ef9bfdf27011f8d677333b9a76dbf");
    }
};

FOOTLIGHT_TEST(FrozenSoundTest)
#include "frozen_sound_test.moc"
