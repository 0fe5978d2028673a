#include "engine/audio/audio_reader.h"
#include "engine/audio/wav.h"
#include "tests/engine/audio/listening.h"
#include "tests/engine/audio/tones.h"

using namespace footlight;
using namespace footlight::test;

namespace {

Pcm counting(int frames) {
    Pcm pcm{8000, 1};
    for (int i = 0; i < frames; ++i)
        pcm.samples.push_back(static_cast<std::int16_t>(i));
    return pcm;
}

std::vector<int> numbersIn(Mixer& mixer, int frames) {
    std::vector<int> numbers;
    for (const float sample : leftOf(mixed(mixer, frames)))
        numbers.push_back(static_cast<int>(sample * 32768));
    return numbers;
}

/// Noise, so that it fills many pages.
SharedBytes longOgg() {
    Pcm pcm{22050, 1};
    for (std::uint32_t bits = 1; pcm.frames() < 110'000; bits = bits * 1664525 + 1013904223)
        pcm.samples.push_back(static_cast<std::int16_t>(static_cast<std::int32_t>(bits) >> 18));
    return writtenByLibsndfile(pcm, SF_FORMAT_OGG | SF_FORMAT_VORBIS).bytes;
}

} // namespace

class LoopPointsTest : public QObject {
    Q_OBJECT

private slots:
    void aWavsLoopIsHonouredOnlyWhenItRepeats() {
        const SharedSound sound =
            shareSound(wholeOf(valueOf(loadAudioFile(share(wav::encode(counting(7), FrameRange{2, 5}))))));
        Mixer music(8000);
        setMusic(music, sound);
        QCOMPARE(numbersIn(music, 10), (std::vector{0, 1, 2, 3, 4, 2, 3, 4, 2, 3}));
        Mixer once(8000);
        once.play(sound);
        QCOMPARE(numbersIn(once, 9), (std::vector{0, 1, 2, 3, 4, 5, 6, 0, 0}));
    }

    void libsndfileAgreesOnAWavsLoop() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("loop.wav").toStdString();
        QVERIFY(writeFile(path, wav::encode(counting(99), FrameRange{20, 70})));
        SF_INSTRUMENT instrument{};
        SndfileHandle(path).command(SFC_GET_INSTRUMENT, &instrument, sizeof instrument);
        QVERIFY(instrument.loop_count == 1 && instrument.loops[0].start == 20 && instrument.loops[0].end == 70);
    }

    void aLoopOutsideTheSoundIsIgnored() {
        QVERIFY(!valueOf(loadAudioFile(share(wav::encode(counting(7), FrameRange{7, 50})))).loop);
        QVERIFY(valueOf(loadAudioFile(share(wav::encode(counting(7), FrameRange{3, 50})))).loop == (FrameRange{3, 7}));
    }

    void aWavIsPlayedWhereItLies() {
        const SharedBytes file = share(wav::encode(counting(1000)));
        const AudioFile audio = valueOf(loadAudioFile(file));
        QVERIFY(audio.pcm.samples.empty() && audio.frames == 1000 && audio.wav->data() == file->data() + 44);
    }

    void aTrimIsSoftenedAndGainMultiplies() {
        RecordedSound sound = wholeOf({counting(1000)});
        sound.trim = {100, 200};
        sound.gain = 2;
        Mixer mixer(8000);
        mixer.play(shareSound(sound));
        const std::vector<int> numbers = numbersIn(mixer, 120);
        QVERIFY(numbers[0] == 0 && numbers[50] == 300 && numbers[98] < 30 && numbers[100] == 0);
    }

    void anOggIsSoughtToTheFrame() {
        const SharedBytes file = longOgg();
        const Pcm whole = valueOf(decodeSound(file));
        const AudioFile audio = valueOf(loadAudioFile(file));
        QVERIFY(audio.ogg);
        AudioReader reader(audio);
        for (std::size_t frame = 109'990; frame < 110'000; frame -= 4'783) {
            reader.seek(frame);
            const std::span<const std::int16_t> read = reader.read();
            QVERIFY(!read.empty() && std::ranges::equal(read, std::span(whole.samples).subspan(frame, read.size())));
        }
    }

    void anOggLoopsAsItsSamplesWould() {
        const SharedBytes file = longOgg();
        for (const FrameRange loop : {FrameRange{70'001, 90'002}, {70'001, 70'004}}) {
            const auto heardFrom = [&](AudioFile audio) {
                audio.loop = loop;
                Mixer mixer(22050);
                setMusic(mixer, shareSound(wholeOf(std::move(audio))), 1, 3);
                return mixed(mixer, 50'000);
            };
            QVERIFY(heardFrom(valueOf(loadAudioFile(file))) == heardFrom({valueOf(decodeSound(file))}));
        }
    }
};

FOOTLIGHT_TEST(LoopPointsTest)
#include "loop_points_test.moc"
