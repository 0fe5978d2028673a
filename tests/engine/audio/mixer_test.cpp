#include "tests/engine/audio/listening.h"
#include "tests/engine/audio/tones.h"

using namespace footlight;
using namespace footlight::test;

namespace {

SharedSound soundOf(Pcm pcm) {
    return shareSound(wholeOf({std::move(pcm)}));
}

SharedSound steady(std::int16_t level, int frames) {
    return soundOf({8000, 1, std::vector(frames, level)});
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
        mixer.play(steady(8192, 2));
        mixer.play(soundOf({8000, 2, {8192, -8192}}), {0.5});
        QVERIFY(!mixer.silent());
        QCOMPARE(mixed(mixer, 3), (std::vector{0.375F, 0.125F, 0.25F, 0.25F, 0.0F, 0.0F}));
        mixed(mixer, 100);
        QVERIFY(mixer.silent());
    }

    void pitchIsCleanAtAnyValue() {
        for (const double pitch : {0.125, 0.5, 0.93, 1.07, 2.0, 7.3}) {
            Mixer mixer;
            mixer.play(soundOf(tone(1000, 44100, 44100, 2)), {1, pitch});
            QVERIFY(largestError(mixed(mixer, 3000), tone(1000 * pitch, 48000, 3000, 2)) < 0.0005);
        }
        Mixer mixer;
        mixer.play(soundOf(tone(15000, 48000, 48000, 2)), {1, 2});
        QVERIFY(largestError(mixed(mixer, 3000), tone(0, 48000, 3000, 2)) < 0.0005);
    }

    void panTakesFromTheOtherEar() {
        for (const auto& [pan, left, right] :
             {std::array{-1.0F, 0.5F, 0.0F}, {0.5F, 0.25F, 0.5F}, {99.0F, 0.0F, 0.5F}}) {
            Mixer mixer(8000);
            mixer.play(steady(16384, 9), {1, 1, pan});
            QCOMPARE(mixed(mixer, 1), (std::vector{left, right}));
        }
    }

    void musicAndEffectsHaveTheirOwnVolumes() {
        Mixer mixer(8000);
        mixer.setVolumes(0.5, 0.25);
        mixer.setLoops(
            std::array{Mixer::Loop{1, steady(16384, 9), {1, 1, -1}, true}, Mixer::Loop{2, steady(8192, 9), {1, 1, 1}}});
        mixer.play(steady(8192, 9), {1, 1, 1});
        QCOMPARE(mixed(mixer, 1), (std::vector{0.25F, 0.125F}));
    }

    void stoppingEndsOnlyThatSoundAndDoesNotClick() {
        Mixer mixer(8000);
        const SharedSound siren = steady(8192, 8000);
        mixer.play(siren);
        mixer.play(siren);
        mixer.play(steady(4096, 8000));
        mixed(mixer, 100);
        mixer.stop(siren);
        const std::vector<float> left = leftOf(mixed(mixer, 500));
        QCOMPARE(left.back(), 0.125F);
        QVERIFY(largestJump(left) < 0.003);
        mixer.stop(nullptr);
        mixed(mixer, 500);
        QVERIFY(mixer.silent());
    }

    void samplesDoNotDependOnTheSizeOfBuffers() {
        const auto heardIn = [](int frames) {
            Mixer mixer;
            for (int copy = 0; copy < 5; ++copy)
                mixer.play(soundOf(tone(300, 22050, 2000)), {1, 1 + copy / 7.0});
            std::vector<float> all;
            while (all.size() < 2 * 4096)
                std::ranges::copy(mixed(mixer, frames), std::back_inserter(all));
            all.resize(2 * 4096);
            return all;
        };
        QVERIFY(heardIn(4096) == heardIn(37));
    }

    void aLoopThatKeepsTimeCatchesUp() {
        Pcm halves{8000, 1, std::vector<std::int16_t>(16000, 8192)};
        std::fill_n(halves.samples.begin(), 8000, 4096);
        for (const bool keepsTime : {false, true}) {
            Mixer mixer(8000);
            Mixer::Loop loop{.sound = soundOf(halves), .keepsTime = keepsTime};
            mixer.setLoops({&loop, 1});
            mixed(mixer, 100);
            loop.seconds = 5.5;
            mixer.setLoops({&loop, 1});
            QCOMPARE(mixed(mixer, 600).back(), keepsTime ? 0.25F : 0.125F);
        }
    }

    void resampledMusicIsCleanAcrossItsLoop() {
        for (const int rate : {8000, 11025, 44100, 96000}) {
            Mixer mixer(48000);
            setMusic(mixer, soundOf(tone(2500, rate, rate / 25, 2)));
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
        setMusic(streaming, shareSound(wholeOf(valueOf(loadAudioFile(file)))));
        setMusic(whole, soundOf(valueOf(decodeSound(file))));
        QVERIFY(mixed(streaming, 70000) == mixed(whole, 70000));
    }

    void theSameMusicGoesOnAndVolumeGlides() {
        Mixer mixer(8000);
        Pcm ramp{8000, 1, std::vector<std::int16_t>(1000, 16384)};
        ramp.samples[509] = -16384;
        const SharedSound music = soundOf(ramp);
        setMusic(mixer, music);
        mixed(mixer, 10);
        setMusic(mixer, music, 0.5);
        const auto stereo = mixed(mixer, 500);
        QVERIFY(stereo.front() > 0.49F);
        QCOMPARE(stereo.back(), -0.25F);

        mixer.setVolumes(0.5, 1);
        QCOMPARE(mixed(mixer, 400).back(), 0.125F);
        setMusic(mixer, nullptr);
        QVERIFY(mixed(mixer, 500).front() > 0.12F);
        QVERIFY(mixer.silent());
    }

    void aLoudMixIsTurnedDownNotClipped() {
        Mixer mixer(8000);
        const SharedSound sound = soundOf(tone(500, 8000, 2000, 2));
        for (int i = 0; i < 1000; ++i)
            mixer.play(sound, {0.0625});
        Pcm full = tone(500, 8000, 2000, 2);
        for (std::int16_t& sample : full.samples)
            sample = static_cast<std::int16_t>(sample * 1.999);
        QVERIFY(largestError(mixed(mixer, 1000), full) < 0.02);
    }

    void manyCopiesOfALowNoteKeepTheirShape() {
        Mixer mixer;
        const SharedSound sound = soundOf(tone(60, 48000, 48000));
        for (std::size_t copy = 0; copy < Mixer::mostEffects; ++copy)
            mixer.play(sound);
        mixed(mixer, 2400);
        const std::vector<float> left = leftOf(mixed(mixer, 9600));
        QVERIFY(std::ranges::max(left) <= 1 && strengthAt(left, 60) > 0.98);
        QVERIFY(strengthAt(left, 180) < 0.002);
    }

    void emptySoundsAndOddVolumesAreHarmless() {
        Mixer mixer(48000);
        mixer.play(nullptr);
        setMusic(mixer, steady(0, 0));
        mixer.play(steady(9000, 1), {std::nan(""), std::nan(""), std::nan("")});
        QCOMPARE(mixed(mixer, 500), std::vector(1000, 0.0F));
        QVERIFY(mixer.silent());
    }
};

FOOTLIGHT_TEST(MixerTest)
#include "mixer_test.moc"
