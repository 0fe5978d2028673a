#include "engine/audio/ogg_links.h"
#include "engine/base/byte_writer.h"
#include "tests/engine/audio/listening.h"
#include "tests/engine/audio/tones.h"

#include <QRegularExpression>
#include <ogg/ogg.h>

using namespace footlight;
using namespace footlight::test;

namespace {

constexpr int longFrames = 160'000;

Bytes oggOf(const Pcm& pcm) {
    return *writtenByLibsndfile(pcm, SF_FORMAT_OGG | SF_FORMAT_VORBIS).bytes;
}

/// Long enough to be streamed, and to fill several pages.
const Bytes& music() {
    static const Bytes file = oggOf(tone(440, 22050, longFrames, 2));
    return file;
}

SharedBytes joined(const std::vector<Bytes>& parts) {
    Bytes file;
    for (const Bytes& part : parts)
        ByteWriter(file).bytes(part);
    return share(std::move(file));
}

std::vector<Bytes> pagesOf(const Bytes& file) {
    std::vector<Bytes> pages;
    const std::vector<OggLink> links = valueOf(findOggLinks(file, OggChecksums::Verify));
    for (const OggPage& page : links.at(0).pages)
        pages.emplace_back(page.whole.begin(), page.whole.end());
    return pages;
}

/// Overwrites bytes of a page, and makes its checksum fit.
void rewrite(Bytes& page, std::size_t offset, const Bytes& bytes) {
    std::ranges::copy(bytes, &page[offset]);
    const long headerSize = 27 + page[26];
    ogg_page parts{page.data(), headerSize, page.data() + headerSize, std::ssize(page) - headerSize};
    ogg_page_checksum_set(&parts);
}

constexpr std::size_t flagsAt = 5;
constexpr std::size_t serialAt = 14;
constexpr std::size_t firstPacketAt = 28;

Bytes withSerial(const Bytes& file, std::uint8_t serial) {
    std::vector<Bytes> pages = pagesOf(file);
    for (Bytes& page : pages)
        rewrite(page, serialAt, {serial, 0, 0, 0});
    return *joined(pages);
}

} // namespace

class OggTest : public QObject {
    Q_OBJECT

private slots:
    void aChainGivesEachOfItsLinksExactly() {
        const Bytes first = withSerial(oggOf(tone(440, 8000, 900)), 1);
        const Bytes second = oggOf(tone(900, 8000, 2500));
        Pcm wanted = valueOf(decodeSound(share(first)));
        std::ranges::copy(valueOf(decodeSound(share(second))).samples, std::back_inserter(wanted.samples));
        QCOMPARE(wanted.frames(), 3400U);
        const Bytes tag = *share(std::string("TAG").append(125, ' '));
        for (const std::uint8_t serial : Bytes{1, 2})
            QVERIFY(valueOf(decodeSound(joined({first, tag, withSerial(second, serial), tag}))) == wanted);
    }

    void aStreamedChainPlaysItsLastLinkAndLoops() {
        const Pcm silence{8000, 1, std::vector<std::int16_t>(32'000)};
        AudioFile sound = valueOf(loadAudioFile(joined({oggOf(silence), oggOf(tone(440, 8000, 8000))})));
        QVERIFY(sound.ogg);
        Mixer mixer(8000);
        setMusic(mixer, shareSound(wholeOf(std::move(sound))));
        QString heard;
        for (int second = 0; second < 10; ++second) {
            std::vector<float> stereo(2 * 8000);
            mixer.mix(stereo);
            heard += std::ranges::max(std::span(stereo).subspan(4000, 8000)) > 0.1F ? '#' : '.';
        }
        QCOMPARE(heard, "....#....#");
    }

    void aChainThatChangesFormatSaysWhatToDo() {
        for (const Pcm& other : {tone(440, 16000, 900, 2), tone(440, 22050, 900)})
            VERIFY_CONTAINS(errorOf(loadAudioFile(joined({music(), oggOf(other)}))),
                            "different rates or channels; import");
        const Bytes opus = *writtenByLibsndfile(tone(440, 48000, 900), SF_FORMAT_OGG | SF_FORMAT_OPUS).bytes;
        VERIFY_CONTAINS(errorOf(loadAudioFile(share(opus))), "import it");
        VERIFY_CONTAINS(errorOf(loadAudioFile(joined({music(), opus}))), "import it");
    }

    void anyChangedByteIsNamed() {
        const Bytes chain = *joined({oggOf(tone(440, 22050, 900, 2)), music()});
        for (std::size_t at = 4; at < chain.size(); at += 13) {
            Bytes file = chain;
            file[at] ^= 0x10;
            VERIFY_CONTAINS(errorOf(loadAudioFile(share(file))),
                            QRegularExpression("(damaged near|cut short at) byte"));
        }
    }

    void aLostMarkOnAnyPageIsNamed() {
        for (std::size_t lost = 0; lost < pagesOf(music()).size(); ++lost) {
            std::vector<Bytes> pages = pagesOf(music());
            pages[lost][0] = 0;
            VERIFY_CONTAINS(errorOf(loadAudioFile(joined({music(), *joined(pages)}))), "damaged near byte");
        }
    }

    void aMissingPageOrEndIsNamed() {
        std::vector<Bytes> pages = pagesOf(music());
        QVERIFY(pages.size() > 4);
        pages.erase(pages.begin() + 3);
        const std::size_t hole = pages[0].size() + pages[1].size() + pages[2].size();
        VERIFY_CONTAINS(errorOf(loadAudioFile(joined(pages))), QString("damaged near byte %1").arg(hole));
        for (const std::size_t size : {hole + 2, hole + 20, hole + 100, music().size() - 1})
            VERIFY_CONTAINS(errorOf(loadAudioFile(share(Bytes(music().begin(), music().begin() + size)))), "cut short");
    }

    void aRecordingMayJoinLateAndLeaveItsEndUnmarked() {
        std::vector<Bytes> pages = pagesOf(music());
        rewrite(pages.back(), flagsAt, {static_cast<std::uint8_t>(pages.back()[flagsAt] & ~4)});
        QVERIFY(valueOf(decodeSound(joined(pages))).frames() >= longFrames);
        pages.erase(pages.begin() + 2);
        QVERIFY(valueOf(decodeSound(joined(pages))).frames() > longFrames / 2);
    }

    void coverArtInAStreamOfItsOwnIsPassedOver() {
        std::vector<Bytes> picture = pagesOf(withSerial(oggOf(tone(440, 8000, 900)), 7));
        rewrite(picture[0], firstPacketAt, *share("\x80theora"));
        std::vector<Bytes> pages = pagesOf(withSerial(music(), 8));
        pages.insert(pages.begin() + 1, picture.begin() + 1, picture.end());
        pages.insert(pages.begin(), picture[0]);
        QCOMPARE(valueOf(decodeSound(joined(pages))).frames(), std::size_t{longFrames});
        VERIFY_CONTAINS(errorOf(loadAudioFile(joined(picture))), "no Vorbis, Opus or FLAC");
    }
};

FOOTLIGHT_TEST(OggTest)
#include "ogg_test.moc"
