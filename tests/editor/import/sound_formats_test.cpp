#include "editor/formats/sound_file.h"
#include "editor/import/file_prompts.h"
#include "editor/import/outside_file.h"
#include "engine/base/byte_writer.h"
#include "engine/base/maths.h"
#include "tests/engine/audio/tones.h"

#include <ogg/ogg.h>

using namespace footlight;
using namespace footlight::importing;
using namespace footlight::test;

namespace {

constexpr int rate = 44'100;
/// Without its index, an MP3 keeps what the encoder added at both ends.
constexpr int mp3Slack = 3 * 1152;

Bytes operator+(Bytes first, const Bytes& second) {
    ByteWriter(first).bytes(second);
    return first;
}

Bytes noise(std::size_t size) {
    Random random(3);
    Bytes bytes(size);
    std::ranges::generate(bytes, [&] { return random.below(256); });
    return bytes;
}

/// One second, loud and then silent, so that its first frames are the largest and suggest a shorter sound.
const Bytes& mp3() {
    static const Bytes file = [] {
        Pcm pcm{rate, 2, std::vector<std::int16_t>(2 * rate)};
        std::ranges::transform(noise(rate / 4), pcm.samples.begin(), [](int byte) { return (byte - 128) * 100; });
        return valueOf(encodeSound(pcm, ".mp3"));
    }();
    return file;
}

Bytes withoutIndex(const Bytes& file) {
    const std::size_t secondFrame = asText(file).find("\xFF\xFB", asText(file).find("LAME"));
    return {file.begin() + secondFrame, file.end()};
}

Bytes id3(const Bytes& content) {
    Bytes tag;
    const std::size_t size = content.size();
    ByteWriter(tag).text("ID3").u8(3).zeros(3).u8(size >> 14).u8(size >> 7 & 0x7F).u8(size & 0x7F);
    return tag + content;
}

Bytes inWav(const Bytes& mpeg) {
    Bytes file;
    ByteWriter out(file);
    out.text("RIFF").u32(0).text("WAVEfmt ").u32(16).u16(0x55).u16(2).u32(rate).zeros(8).text("data").u32(0);
    return file + mpeg;
}

/// All of the FLAC file in one packet, after the header that Ogg gives it.
Bytes inOgg(const Bytes& flac) {
    Bytes content = Bytes{0x7F, 'F', 'L', 'A', 'C', 1, 0, 0, 0} + flac;
    ogg_stream_state stream{};
    ogg_stream_init(&stream, 1);
    ogg_packet packet{content.data(), std::ssize(content), 1, 1, 0, 0};
    ogg_stream_packetin(&stream, &packet);
    Bytes file;
    for (ogg_page page{}; ogg_stream_flush(&stream, &page) != 0;)
        file = file + Bytes(page.header, page.header + page.header_len) + Bytes(page.body, page.body + page.body_len);
    ogg_stream_clear(&stream);
    return file;
}

Bytes written(const Pcm& pcm, int format) {
    return *writtenByLibsndfile(pcm, format).bytes;
}

Result<Recorded> read(Bytes file) {
    return readSound(share(std::move(file)));
}

int framesIn(Bytes file) {
    return static_cast<int>(valueOf(read(std::move(file))).pcm.frames());
}

/// How often a channel rises through zero within a span of frames.
int cyclesIn(const Pcm& pcm, int channel, int from, int to) {
    int cycles = 0;
    for (int i = from * pcm.channels + channel; i < to * pcm.channels; i += pcm.channels)
        cycles += pcm.samples[i - pcm.channels] < 0 && pcm.samples[i] >= 0;
    return cycles;
}

} // namespace

class SoundFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void anMp3IsReadToItsEndWhateverSurroundsIt() {
        const Bytes art = noise(200'000);
        const Bytes oldTag = *share(std::string("TAG").append(125, 'x'));
        for (const auto& [sound, slack] : {std::pair{mp3(), 0}, {withoutIndex(mp3()), mp3Slack}}) {
            for (const Bytes& file : {sound, id3(art) + sound + oldTag, id3({}) + id3(art) + Bytes(70'000) + sound,
                                      sound + *share("APETAGEX") + art, sound + Bytes(5000), inWav(sound)}) {
                const int frames = framesIn(file);
                QVERIFY2(frames >= rate && frames <= rate + slack, qPrintable(QString::number(frames)));
            }
        }
    }

    void aVeryShortMp3IsStillASound() { QCOMPARE(framesIn(valueOf(encodeSound(tone(440, rate, 300), ".mp3"))), 300); }

    void joinedMp3sAreReadWhole() {
        const Bytes other = valueOf(encodeSound(tone(500, 22'050, 22'050), ".mp3"));
        for (const Bytes& file : {mp3() + mp3(), mp3() + id3(noise(999)) + mp3(), other + mp3(), mp3() + other}) {
            const Pcm pcm = valueOf(read(file)).pcm;
            QVERIFY(pcm.rate == rate && pcm.channels == 2);
            QVERIFY(pcm.frames() >= 2 * rate && pcm.frames() <= 2 * rate + 2 * mp3Slack);
        }
    }

    void damageInAnMp3IsNamed() {
        for (Bytes file : {mp3(), withoutIndex(mp3())}) {
            std::fill_n(&file[file.size() * 2 / 3], 1100, 0);
            VERIFY_CONTAINS(errorOf(read(file)), "MP3 is damaged near byte");
        }
        VERIFY_CONTAINS(errorOf(read({mp3().begin(), mp3().end() - 1})), "MP3 is cut short");
        VERIFY_CONTAINS(errorOf(read(noise(300'000))), "this is not a");
    }

    void opusIsOfferedAndConverted() {
        QVERIFY(mediumOf("a.OPUS") == Medium::Sound && mediumOf("a.oga") == Medium::Sound);
        VERIFY_CONTAINS(FilePrompts::filterFor(Medium::Sound), "*.opus");
        Bytes file = written(tone(440, 48'000, 100'000), SF_FORMAT_OGG | SF_FORMAT_OPUS);
        const Recorded sound = valueOf(read(file));
        QVERIFY(sound.lossy && sound.nativeExtension.empty());
        QCOMPARE(sound.pcm.frames(), 100'000U);
        file[file.size() / 2] ^= 1;
        VERIFY_CONTAINS(errorOf(read(file)), "damaged near byte");
    }

    void aChainOfAnyOggsIsConvertedWholeAndInTune() {
        const Recorded sound = valueOf(read(written(tone(500, 8000, 8000), SF_FORMAT_OGG | SF_FORMAT_VORBIS) +
                                            written(tone(700, 48'000, 48'000, 2), SF_FORMAT_OGG | SF_FORMAT_OPUS) +
                                            inOgg(valueOf(encodeSound(tone(300, 11'025, 11'025), ".flac")))));
        QVERIFY(sound.nativeExtension.empty() && sound.pcm.rate == 48'000 && sound.pcm.channels == 2);
        QCOMPARE(sound.pcm.frames(), 3 * 48'000U);
        for (int start = 12'000; const int hertz : {500, 700, 300}) {
            for (const int channel : {0, 1})
                QVERIFY(std::abs(cyclesIn(sound.pcm, channel, start, start + 24'000) - hertz / 2) <= 1);
            start += 48'000;
        }
    }

    void aCentreChannelStaysInTheCentre() {
        const auto only = [](int channel) {
            Pcm pcm{48'000, 3, std::vector<std::int16_t>(3 * 9000)};
            for (int i = channel; const std::int16_t sample : tone(440, 48'000, 9000).samples)
                pcm.samples[std::exchange(i, i + 3)] = sample;
            return pcm;
        };
        for (const Bytes& file :
             {valueOf(encodeSound(only(2), ".ogg")), written(only(1), SF_FORMAT_OGG | SF_FORMAT_OPUS)}) {
            const std::vector<std::int16_t> samples = valueOf(read(file)).pcm.samples;
            QCOMPARE((std::ranges::max_element(samples) - samples.begin()) % 3, 2);
        }
    }

    void flacMayStartWithATag() {
        const Pcm pcm = tone(440, 8000, 999);
        QVERIFY(valueOf(read(id3(noise(99)) + valueOf(encodeSound(pcm, ".flac")))).pcm == pcm);
    }

    void aWavWithoutItsLengthIsReadWholeAndWrittenAnew() {
        for (const int encoding : {SF_FORMAT_PCM_16, SF_FORMAT_IMA_ADPCM}) {
            Bytes file = written(tone(440, 8000, 5000), SF_FORMAT_WAV | encoding);
            const Recorded whole = valueOf(read(file));
            QVERIFY(whole.pcm.frames() >= 5000);
            QCOMPARE(whole.nativeExtension.empty(), encoding != SF_FORMAT_PCM_16);
            std::fill_n(&file[4], 4, 0);
            std::fill_n(&file[asText(file).find("data") + 4], 4, 0);
            const Recorded mended = valueOf(read(file));
            QVERIFY(mended.pcm == whole.pcm && mended.nativeExtension.empty());
        }
    }

    void noSoundThatIsCutShortComesInPart() {
        for (const int format : {SF_FORMAT_WAV | SF_FORMAT_PCM_16, SF_FORMAT_WAV | SF_FORMAT_MS_ADPCM,
                                 SF_FORMAT_WAV | SF_FORMAT_PCM_16 | SF_ENDIAN_BIG, SF_FORMAT_RF64 | SF_FORMAT_PCM_16,
                                 SF_FORMAT_AIFF | SF_FORMAT_PCM_16, SF_FORMAT_FLAC | SF_FORMAT_PCM_16,
                                 SF_FORMAT_OGG | SF_FORMAT_VORBIS, SF_FORMAT_OGG | SF_FORMAT_OPUS}) {
            Bytes file = written(tone(440, 8000, 30'000), format);
            QVERIFY(framesIn(file) >= 30'000);
            file.resize(file.size() - 99);
            VERIFY_CONTAINS(errorOf(read(file)), "cut short");
        }
    }
};

FOOTLIGHT_TEST(SoundFormatsTest)
#include "sound_formats_test.moc"
