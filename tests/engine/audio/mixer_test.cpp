#include "engine/audio/mixer.h"
#include "tests/engine/audio/tones.h"

using namespace footlight;
using namespace footlight::test;

namespace {

SharedSound soundOf(Pcm pcm) {
    return std::make_shared<const Sound>(Sound{std::move(pcm)});
}

SharedSound steady(std::int16_t level, int frames) {
    return soundOf({8000, 1, std::vector(frames, level)});
}

std::vector<float> mixed(Mixer& mixer, int frames) {
    std::vector<float> stereo(2 * frames, 9);
    mixer.mix(stereo);
    return stereo;
}

/// Away from the start, where the filter rings.
double largestError(const std::vector<float>& stereo, const Pcm& wanted) {
    double largest = 0;
    for (std::size_t i = 400; i < stereo.size(); ++i)
        largest = std::max(largest, std::fabs(stereo[i] - wanted.samples[i] / 32768.0));
    return largest;
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void effectsOverlapAndEnd() {
        Mixer mixer(8000);
        mixer.play(steady(8192, 3));
        QCOMPARE(mixed(mixer, 1), (std::vector{0.25F, 0.25F}));
        mixer.play(soundOf({8000, 2, {8192, -8192}}), 0.5);
        QVERIFY(!mixer.silent());
        QCOMPARE(mixed(mixer, 3), (std::vector{0.375F, 0.125F, 0.25F, 0.25F, 0.0F, 0.0F}));
        QVERIFY(mixer.silent());
    }

    void resampledMusicIsCleanAcrossItsLoop() {
        for (const int rate : {8000, 11025, 44100, 96000}) {
            Mixer mixer(48000);
            mixer.setMusic(soundOf(tone(2500, rate, rate / 25, 2)));
            QVERIFY(largestError(mixed(mixer, 5000), tone(2500, 48000, 5000, 2)) < 0.0005);
        }
    }

    void whatIsTooHighIsDroppedNotFolded() {
        Mixer mixer(22050);
        mixer.play(soundOf(tone(14000, 48000, 9000, 2)));
        QVERIFY(largestError(mixed(mixer, 2000), tone(0, 22050, 2000, 2)) < 0.0005);
    }

    void streamedMusicLoopsAsDecodedMusicDoes() {
        const auto file = writtenByLibsndfile(tone(440, 8000, 33000, 2), SF_FORMAT_OGG | SF_FORMAT_VORBIS).bytes;
        Mixer streaming(8000);
        Mixer whole(8000);
        streaming.setMusic(std::make_shared<const Sound>(valueOf(loadSound(file))));
        whole.setMusic(soundOf(valueOf(decodeSound(file))));
        QVERIFY(mixed(streaming, 70000) == mixed(whole, 70000));
    }

    void theSameMusicGoesOnAndVolumeGlides() {
        Mixer mixer(8000);
        Pcm ramp{8000, 1, std::vector<std::int16_t>(1000, 16384)};
        ramp.samples[509] = -16384;
        const SharedSound music = soundOf(ramp);
        mixer.setMusic(music);
        mixed(mixer, 10);
        mixer.setMusic(music, 0.5);
        const auto stereo = mixed(mixer, 500);
        QVERIFY(stereo.front() > 0.49F);
        QCOMPARE(stereo.back(), -0.25F);

        mixer.setVolume(0.5);
        QCOMPARE(mixed(mixer, 300).back(), 0.125F);
        mixer.setMusic(nullptr);
        QVERIFY(mixed(mixer, 300).front() > 0.12F);
        QVERIFY(mixer.silent());
    }

    void aLoudMixIsTurnedDownNotClipped() {
        Mixer mixer(8000);
        const SharedSound sound = soundOf(tone(500, 8000, 2000, 2));
        for (int i = 0; i < 1000; ++i)
            mixer.play(sound, 0.0625);
        Pcm full = sound->pcm;
        for (std::int16_t& sample : full.samples)
            sample = static_cast<std::int16_t>(sample * 1.999);
        QVERIFY(largestError(mixed(mixer, 1000), full) < 0.02);
    }

    void emptySoundsAndOddVolumesAreHarmless() {
        Mixer mixer(48000);
        mixer.play(nullptr);
        mixer.setMusic(steady(0, 0));
        mixer.play(steady(9000, 1), std::nan(""));
        QCOMPARE(mixed(mixer, 500), std::vector(1000, 0.0F));
        QVERIFY(mixer.silent());
    }
};

FOOTLIGHT_TEST(MixerTest)
#include "mixer_test.moc"
