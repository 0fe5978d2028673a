#include "engine/base/byte_writer.h"
#include "engine/base/maths.h"
#include "engine/image/image_file.h"
#include "engine/image/pixels.h"
#include "tests/support/test.h"

#include <QBuffer>
#include <QImage>

using namespace footlight;
using test::errorOf;
using test::valueOf;

namespace {

struct PcxFile {
    Size size{};
    int bits = 8;
    int planes = 1;
    int planeBytes = 0;
    Bytes data{};
    Bytes colors{};
    int version = 5;
    bool compressed = true;
    Size screen{72, 72};
    int paletteInfo = 1;

    Bytes bytes() const {
        Bytes file;
        ByteWriter out(file);
        out.u8(10).u8(version).u8(compressed).u8(bits).u16(3).u16(7).u16(size.width + 2).u16(size.height + 6);
        out.u16(screen.width).u16(screen.height).bytes(colors).zeros(49 - colors.size());
        out.u8(planes).u16(planeBytes).u16(paletteInfo).zeros(58).bytes(data);
        return file;
    }
    Image image() const { return valueOf(decodeImage(bytes())); }
};

Bytes operator+(Bytes first, const Bytes& second) {
    ByteWriter(first).bytes(second);
    return first;
}

/// Entry i is (i, 1, 2).
Bytes markedPalette() {
    Bytes palette{12};
    for (int i = 0; i < 256; ++i)
        ByteWriter(palette).u8(i).u8(1).u8(2);
    return palette;
}

Palette colors(std::initializer_list<std::uint32_t> values) {
    Palette palette;
    std::ranges::transform(values, std::back_inserter(palette), Color::fromRgb);
    return palette;
}

Image randomImage(Random& random, bool indexed, bool alpha) {
    const auto byte = [&] { return static_cast<std::uint8_t>(random.next()); };
    Palette palette(indexed ? 256 : 0);
    for (Color& color : palette)
        color = {byte(), byte(), byte()};
    Image image = blankImage({1 + byte() % 150, 1 + byte() % 4}, palette);
    image.hasAlpha = alpha;
    const int meanRun = 1 + byte() % 90;
    std::uint8_t value = 0;
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        value = random.below(meanRun) == 0 ? byte() : value;
        image.pixels[i] = !indexed && !alpha && i % 4 == 3 ? 255 : value;
    }
    return image;
}

Bytes pngByQt(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return {buffer.data().begin(), buffer.data().end()};
}

} // namespace

class ImageFileTest : public QObject {
    Q_OBJECT

private slots:
    void imagesComeBackUnchanged() {
        Random random(1);
        for (int i = 0; i < 120; ++i) {
            const Image image = randomImage(random, i % 3 == 0, i % 3 == 1);
            for (const auto format : {ImageFormat::Pcx, ImageFormat::Png}) {
                const Bytes file = valueOf(encodeImage(image, format));
                QVERIFY(valueOf(decodeImage(file)) == image);
                const auto header =
                    valueOf(readImageHeader(std::span(file).first(std::min(file.size(), imageHeaderBytes))));
                QVERIFY(header.format == format && header.size == image.size);
            }
        }
    }

    void aPaletteWithAlphaNeedsPng() {
        const Image image{{2, 1}, {{1, 2, 3, 255}, {4, 5, 6, 9}, {7, 8, 9, 255}}, {2, 1}, true};
        QVERIFY(valueOf(decodeImage(valueOf(encodeImage(image, ImageFormat::Png)))) == image);
        VERIFY_CONTAINS(errorOf(encodeImage(image, ImageFormat::Pcx)), "transparency");
    }

    void readsAnotherProgramsPng() {
        QImage mono(10, 2, QImage::Format_Mono);
        mono.setColorTable({qRgb(1, 2, 3), qRgb(4, 5, 6)});
        mono.fill(0);
        mono.setPixel(8, 1, 1);
        Image wanted = blankImage({10, 2}, colors({0x010203, 0x040506}));
        wanted.pixels[18] = 1;
        QVERIFY(valueOf(decodeImage(pngByQt(mono))) == wanted);

        QImage deep(1, 1, QImage::Format_RGBA64);
        deep.fill(QColor(10, 20, 30, 40));
        QCOMPARE(valueOf(decodeImage(pngByQt(deep))).pixels, (Bytes{10, 20, 30, 40}));
    }

    void runsCrossRowsAndPadding() {
        const PcxFile file{{3, 3}, 8, 1, 4, Bytes{1, 0xC0, 9, 0xC8, 0xC5, 2, 0xFF, 3} + markedPalette()};
        QCOMPARE(file.image().pixels, (Bytes{1, 0xC5, 0xC5, 0xC5, 0xC5, 0xC5, 0xC5, 2, 3}));
    }

    void readsEveryLayout() {
        const auto pixels = [](int bits, int planes, int planeBytes, const Bytes& data) {
            PcxFile file{{2, 1}, bits, planes, planeBytes, data};
            file.compressed = false;
            return file.image().pixels;
        };
        QCOMPARE(pixels(1, 1, 1, {0x40}), (Bytes{0, 1}));
        QCOMPARE(pixels(1, 3, 1, {0xC0, 0x40, 0x80}), (Bytes{5, 3}));
        QCOMPARE(pixels(1, 4, 2, {0x80, 9, 0, 9, 0x40, 9, 0xC0, 9}), (Bytes{9, 12}));
        QCOMPARE(pixels(2, 1, 1, {0xD0}), (Bytes{3, 1}));
        QCOMPARE(pixels(4, 1, 1, {0xE7}), (Bytes{14, 7}));
        QCOMPARE(pixels(8, 3, 2, {1, 2, 3, 4, 5, 6}), (Bytes{1, 3, 5, 255, 2, 4, 6, 255}));
        QCOMPARE(pixels(8, 4, 2, {1, 2, 3, 4, 5, 6, 7, 8}), (Bytes{1, 3, 5, 7, 2, 4, 6, 8}));
        QCOMPARE(pixels(24, 1, 6, {1, 2, 3, 4, 5, 6}), (Bytes{3, 2, 1, 255, 6, 5, 4, 255}));
    }

    void findsThePaletteWhereverItLies() {
        const auto seventh = [](const Bytes& tail) {
            return PcxFile{{1, 1}, 8, 1, 1, Bytes{7} + tail}.image().colorAt({});
        };
        const Bytes palette = markedPalette();
        QCOMPARE(seventh(Bytes(40, 3) + palette).rgb(), 0x070102U);
        QCOMPARE(seventh(palette + Bytes(40, 0x1A)).rgb(), 0x070102U);
        QCOMPARE(seventh({palette.begin() + 1, palette.end()}).rgb(), 0x070102U);
        QCOMPARE(seventh({}).rgb(), 0x070707U);
    }

    void choosesTheColoursOfShallowImages() {
        PcxFile file{{1, 1}, 1, 1, 1, {0}, {0xE0, 0, 0, 0, 0, 0}};
        QCOMPARE(file.image().palette, colors({0xE00000, 0}));
        file.screen = {640, 200};
        QCOMPARE(file.image().palette, colors({0, 0xFFFF55}));
        file.version = 3;
        QCOMPARE(file.image().palette, colors({0, 0xFFFFFF}));

        file = {{1, 1}, 2, 1, 1, {0}, {0x10, 0, 0, 0x60, 0, 0}, 5, true, {320, 200}, 0};
        QCOMPARE(file.image().palette, colors({0x0000AA, 0x55FFFF, 0xFF55FF, 0xFFFFFF}));
        file.colors[3] = 0;
        QCOMPARE(file.image().palette, colors({0x0000AA, 0x00AA00, 0xAA0000, 0xAA5500}));
        QCOMPARE((PcxFile{{1, 1}, 4, 1, 1, {0}}.image().palette[9].rgb()), 0x5555FFU);
    }

    void dcxPagesStandInARow() {
        const Bytes first = PcxFile{{1, 2}, 8, 1, 1, Bytes{1, 2} + markedPalette()}.bytes();
        const Bytes second = PcxFile{{1, 1}, 8, 3, 1, {7, 8, 9}}.bytes();
        Bytes file;
        ByteWriter(file).u32(987654321).u32(16).u32(16 + first.size()).u32(0).bytes(first).bytes(second);
        QCOMPARE(valueOf(decodeImage(file)).pixels, (Bytes{1, 1, 2, 255, 7, 8, 9, 255, 2, 1, 2, 255, 0, 0, 0, 0}));
        for (std::size_t size = 0; size < file.size(); ++size)
            QVERIFY(!decodeImage(std::span(file).first(size)));
    }

    void aFileCutShortNeverGivesOtherPixels() {
        Random random(2);
        for (int i = 0; i < 4; ++i) {
            const Image image = randomImage(random, i % 2, false);
            const Bytes file = valueOf(encodeImage(image, i < 2 ? ImageFormat::Pcx : ImageFormat::Png));
            int accepted = 0;
            for (std::size_t size = 0; size < file.size(); ++size) {
                if (const auto cut = decodeImage(Bytes(file.begin(), file.begin() + size))) {
                    QCOMPARE(cut->pixels, image.pixels);
                    ++accepted;
                }
            }
            // Only a PCX's whole palette may be missing, or the checksums that end a PNG.
            QVERIFY(accepted <= (i < 2 ? i : 20));
        }
    }

    void damageGivesAnErrorOrAWholeImage() {
        Random random(3);
        for (int i = 0; i < 1000; ++i) {
            Bytes file = valueOf(encodeImage(randomImage(random, i % 2, false), ImageFormat::Pcx));
            for (int n = 0; n < 3; ++n)
                file[random.below(n == 0 ? file.size() : 70)] = static_cast<std::uint8_t>(random.below(9));
            if (const auto image = decodeImage(file)) {
                QCOMPARE(std::ssize(image->pixels), image->size.area() * image->bytesPerPixel());
                QVERIFY(!image->indexed() || std::ranges::max(image->pixels) < image->palette.size());
            }
        }
    }

    void refusalsNameTheCause() {
        VERIFY_CONTAINS(errorOf(decodeImage(asBytes("<html>"))), "not a PCX or PNG");
        VERIFY_CONTAINS(errorOf(decodeImage({})), "empty");
        VERIFY_CONTAINS(errorOf(decodeImage(PcxFile{{65000, 65000}, 8, 1, 65000}.bytes())), "too large");
        VERIFY_CONTAINS(errorOf(decodeImage(PcxFile{{9, 1}, 8, 1, 8}.bytes())), "cannot hold 9 pixels");
        VERIFY_CONTAINS(errorOf(decodeImage(PcxFile{{1, 1}, 3, 1, 1}.bytes())), "3 bits");
        VERIFY_CONTAINS(errorOf(decodeImage(PcxFile{{1, 9}, 8, 1, 1, {1, 1}}.bytes())), "row 3 of 9");
    }
};

FOOTLIGHT_TEST(ImageFileTest)
#include "image_file_test.moc"
