#include "editor/formats/gif_writer.h"
#include "engine/base/maths.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QImageReader>

using namespace footlight;
using namespace footlight::test;

namespace {

using Pixels = std::vector<Color>;

struct Picture {
    QImage image;
    int milliseconds;
};

/// Through Qt's decoder, which shares nothing with the writer.
std::vector<Picture> decode(GifWriter& writer) {
    QByteArray bytes = QByteArrayView(valueOf(writer.finish())).toByteArray();
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "gif");
    std::vector<Picture> pictures;
    for (QImage image; reader.read(&image);)
        pictures.push_back({image.copy(), reader.nextImageDelay()});
    return pictures;
}

QRgb rgbOf(Color color) {
    return qRgb(color.r, color.g, color.b);
}

} // namespace

class GifWriterTest : public QObject {
    Q_OBJECT

private slots:
    void everyPictureComesBackExactly() {
        Random random(11);
        GifWriter writer({20, 12}, 3);
        std::vector<Pixels> written;
        Pixels pixels(20 * 12);
        for (int i = 0; i < 30; ++i) {
            for (std::uint64_t changes = 1 + random.next() % 300; changes > 0; --changes)
                pixels[random.next() % pixels.size()] = Color::fromRgb(random.next());
            writer.add(written.emplace_back(pixels), 0.1);
        }
        const std::vector<Picture> pictures = decode(writer);
        QCOMPARE(pictures.size(), written.size());
        for (std::size_t i = 0; i < pictures.size(); ++i) {
            QCOMPARE(pictures[i].milliseconds, 100);
            for (int at = 0; at < 60 * 36; ++at)
                QCOMPARE(pictures[i].image.pixel(at % 60, at / 60), rgbOf(written[i][at / 60 / 3 * 20 + at % 60 / 3]));
        }
    }

    void aQuickRunKeepsItsSpeed() {
        GifWriter writer({1, 1});
        for (std::uint32_t tick = 0; tick < 600; ++tick)
            writer.add(Pixels{Color::fromRgb(std::min(tick, 540U))}, 1.0 / 60);
        const std::vector<Picture> pictures = decode(writer);
        int total = 0;
        for (const Picture& picture : pictures) {
            QVERIFY(picture.milliseconds >= 20);
            total += picture.milliseconds;
        }
        QCOMPARE(total, 10'000);
        QCOMPARE(pictures.back().image.pixel(0, 0), rgbOf(Color::fromRgb(540)));
    }

    void tooManyColoursComeBackNearly() {
        Pixels pixels;
        for (std::uint32_t i = 0; i < 64 * 64; ++i)
            pixels.push_back(Color::fromRgb(i % 64 * 4 << 16 | i / 64 * 4 << 8));
        GifWriter writer({64, 64});
        writer.add(pixels, 1);
        const QImage image = decode(writer).front().image;
        for (int i = 0; i < 64 * 64; ++i) {
            const QRgb found = image.pixel(i % 64, i / 64);
            QVERIFY(std::abs(qRed(found) - pixels[i].r) + std::abs(qGreen(found) - pixels[i].g) <= 64);
        }
    }

    void aClearBackdropShowsThroughEachPicture() {
        const Color red{255, 0, 0};
        const Color clear{0, 0, 0, 0};
        GifWriter writer({2, 1}, 1, GifWriter::Backdrop::Clear);
        writer.add(Pixels{red, clear}, 1);
        writer.add(Pixels{clear, red}, 1);
        const QImage second = decode(writer).at(1).image;
        QCOMPARE(qAlpha(second.pixel(0, 0)), 0);
        QCOMPARE(second.pixel(1, 0), rgbOf(red));
    }

    void refusesWhatTheFormatCannotHold() {
        GifWriter writer({8192, 1}, 8);
        writer.add(Pixels(8192), 1);
        VERIFY_CONTAINS(errorOf(writer.finish()), "65535");
    }
};

FOOTLIGHT_TEST(GifWriterTest)
#include "gif_writer_test.moc"
