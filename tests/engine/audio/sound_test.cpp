#include "engine/audio/short_sounds.h"
#include "engine/audio/voc.h"
#include "engine/audio/wav.h"
#include "engine/base/byte_writer.h"
#include "engine/base/maths.h"
#include "tests/engine/audio/tones.h"

using namespace footlight;
using namespace footlight::test;

namespace {

using Samples = std::vector<std::int16_t>;

/// Each block is its type and then its content.
SharedBytes vocOf(const std::vector<Bytes>& blocks) {
    Bytes file;
    ByteWriter out(file);
    out.text("Creative Voice File\x1A").u16(26).u16(0x010A).u16(0x1129);
    for (const Bytes& block : blocks)
        out.u8(block[0]).u24(block.size() - 1).bytes(std::span(block).subspan(1));
    return share(file);
}

/// The samples' high bytes.
Samples levels(const std::vector<Bytes>& blocks) {
    Samples samples = valueOf(decodeSound(vocOf(blocks))).samples;
    for (std::int16_t& sample : samples)
        sample /= 256;
    return samples;
}

constexpr std::uint8_t at10kHz = 156;
constexpr std::uint8_t at5kHz = 56;

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatLibsndfileWrites() {
        const Pcm pcm = tone(440, 22050, 300, 2);
        std::vector<int> formats{SF_FORMAT_VOC | SF_FORMAT_PCM_16};
        for (const int container : {SF_FORMAT_WAV, SF_FORMAT_WAVEX})
            for (const int encoding : {SF_FORMAT_PCM_U8, SF_FORMAT_PCM_16, SF_FORMAT_PCM_24, SF_FORMAT_PCM_32,
                                       SF_FORMAT_FLOAT, SF_FORMAT_DOUBLE, SF_FORMAT_ALAW, SF_FORMAT_ULAW})
                formats.push_back(container | encoding);
        for (const int format : formats) {
            const ForeignFile file = writtenByLibsndfile(pcm, format);
            QVERIFY2(valueOf(decodeSound(file.bytes)) == (Pcm{22050, 2, file.samples}),
                     qPrintable(QString::number(format, 16)));
        }
    }

    void onlyLongOggIsStreamed() {
        const auto brief = writtenByLibsndfile(tone(440, 8000, 3000, 2), SF_FORMAT_OGG | SF_FORMAT_VORBIS);
        const auto loaded = std::make_shared<const AudioFile>(valueOf(loadAudioFile(brief.bytes)));
        QVERIFY(awaitsDecoding(loaded));
        const AudioFile& effect = *readyToPlay(loaded);
        QVERIFY(!effect.ogg && !awaitsDecoding(loaded) && readyToPlay(loaded).get() == &effect);
        QVERIFY(
            std::ranges::equal(effect.pcm.samples, brief.samples, [](int a, int b) { return std::abs(a - b) <= 2; }));

        const auto lengthy = writtenByLibsndfile(tone(440, 8000, 40000), SF_FORMAT_OGG | SF_FORMAT_VORBIS);
        const AudioFile music = *readyToPlay(std::make_shared<const AudioFile>(valueOf(loadAudioFile(lengthy.bytes))));
        QVERIFY(music.ogg && music.pcm == (Pcm{8000, 1}));
        QCOMPARE(valueOf(decodeSound(lengthy.bytes)).frames(), 40000U);
    }

    void anOggsCentreChannelComesAfterLeftAndRight() {
        Pcm three{8000, 3};
        for (const std::int16_t sample : tone(440, 8000, 3000).samples)
            three.samples.insert(three.samples.end(), {0, sample, 0});
        const Pcm read = valueOf(decodeSound(writtenByLibsndfile(three, SF_FORMAT_OGG | SF_FORMAT_VORBIS).bytes));
        std::array<int, 3> loudest{};
        for (std::size_t i = 0; i < read.samples.size(); ++i)
            loudest[i % 3] = std::max<int>(loudest[i % 3], read.samples[i]);
        QVERIFY(loudest[0] < 50 && loudest[1] < 50 && loudest[2] > 1000);
    }

    void soundsComeBackUnchanged() {
        for (const Pcm& pcm : {tone(300, 11025, 99), tone(300, 48000, 50, 2), Pcm{8000, 1}}) {
            QVERIFY(valueOf(decodeSound(share(wav::encode(pcm)))) == pcm);
            QVERIFY(valueOf(decodeSound(share(voc::encode(pcm)))) == pcm);
        }
    }

    void aWavFromAPipeOrAStoppedRecorderHasNoSize() {
        for (const Pcm& pcm : {tone(300, 8000, 9), Pcm{8000, 1, Samples(9)}, Pcm{8000, 1, Samples(9, 0x4141)}}) {
            for (const int filler : {0, 0xFF}) {
                Bytes file = wav::encode(pcm);
                std::fill_n(&file[4], 4, filler);
                std::fill_n(&file[40], 4, filler);
                QVERIFY(valueOf(decodeSound(share(file))) == pcm);
            }
        }
    }

    void theTagsOfAnEmptyWavAreNoSamples() {
        Bytes file = wav::encode({8000, 1});
        ByteWriter(file).text("LIST").u32(4).text("INFO");
        QCOMPARE(valueOf(decodeSound(share(file))).frames(), 0U);
    }

    void vocBlocksFollowOneAnother() {
        QCOMPARE(levels({{5, 'h', 'i', 0}, {1, at10kHz, 0, 129}, {4, 1, 0}, {2, 130}, {3, 0, 0, at5kHz}, {2, 131}}),
                 (Samples{1, 2, 0, 0, 3}));
        QCOMPARE(levels({{3, 0, 0, at5kHz}, {6, 2, 0}, {1, at10kHz, 0, 129, 130}, {7}, {2, 131}}),
                 (Samples{0, 0, 1, 2, 1, 2, 1, 2, 3}));
        QCOMPARE(levels({{6, 255, 255}, {1, at10kHz, 0, 129}, {7}}), Samples{1});
        QCOMPARE(levels({{1, at10kHz, 0, 129}, {1, at5kHz, 0, 130, 134}}), (Samples{1, 2, 4, 6, 6}));
        QVERIFY(valueOf(decodeSound(vocOf({{8, 0, 0xCE, 0, 1}, {1, 0, 0, 129, 127}}))) == (Pcm{10000, 2, {256, -256}}));
    }

    void decodesAdpcm() {
        QCOMPARE(levels({{1, at10kHz, 1, 138, 0x72}, {2, 0x89}}), (Samples{10, 17, 22, 21, 20}));
        QCOMPARE(levels({{1, at10kHz, 2, 128, 0b011'001'11}}), (Samples{0, 3, 6, 1}));
        QCOMPARE(levels({{1, at10kHz, 3, 128, 0b01'01'11'00}}), (Samples{0, 1, 4, -2, 2}));
        QCOMPARE(valueOf(decodeSound(vocOf({{9, 0x10, 0x27, 0, 0, 4, 1, 0, 2, 0, 0, 0, 0, 0x78}}))).samples,
                 (Samples{958, 797}));
    }

    void aFileCutShortIsRefused() {
        const Pcm pcm = tone(300, 8000, 20);
        Bytes vocWithoutEnd = voc::encode(pcm);
        vocWithoutEnd.pop_back();
        for (const Bytes& file : {wav::encode(pcm), vocWithoutEnd})
            for (std::size_t size = 0; size < file.size(); ++size)
                QVERIFY(!loadAudioFile(share(Bytes(file.begin(), file.begin() + size))));
        const Bytes ogg = *writtenByLibsndfile(pcm, SF_FORMAT_OGG | SF_FORMAT_VORBIS).bytes;
        for (std::size_t size = 0; size < ogg.size(); size += 37)
            QVERIFY(!loadAudioFile(share(Bytes(ogg.begin(), ogg.begin() + size))));
    }

    void anyBlocksGiveAnErrorOrWholeFrames() {
        Random random(4);
        for (int i = 0; i < 2000; ++i) {
            std::vector<Bytes> blocks(1 + random.below(5));
            for (Bytes& block : blocks) {
                block.resize(1 + random.below(16));
                std::ranges::generate(block, [&] { return random.below(3); });
                block[0] = 1 + random.below(9);
            }
            if (const auto pcm = decodeSound(vocOf(blocks)))
                QCOMPARE(pcm->samples.size(), pcm->frames() * pcm->channels);
        }
    }

    void refusalsNameTheCause() {
        VERIFY_CONTAINS(errorOf(loadAudioFile(share("ID3"))), "not a VOC, WAV or Ogg");
        VERIFY_CONTAINS(errorOf(loadAudioFile(share(wav::encode({0, 1})))), "0 samples a second");
        VERIFY_CONTAINS(errorOf(loadAudioFile(vocOf({{1, at10kHz, 5, 0}}))), "codec 5");
        VERIFY_CONTAINS(errorOf(loadAudioFile(vocOf({{6, 254, 255}, {3, 255, 255, at10kHz}, {7}}))), "too long");
        VERIFY_CONTAINS(
            errorOf(loadAudioFile(writtenByLibsndfile(tone(1, 8000, 9), SF_FORMAT_WAV | SF_FORMAT_IMA_ADPCM).bytes)),
            "compressed");
    }
};

FOOTLIGHT_TEST(SoundTest)
#include "sound_test.moc"
