#include "editor/formats/palette_file.h"
#include "editor/formats/sound_file.h"
#include "editor/import/convert.h"
#include "editor/import/picture_export.h"
#include "editor/ui/conversions.h"
#include "tests/editor/import/specimens.h"
#include "tests/support/games.h"

#include <QBuffer>
#include <QStringEncoder>
#include <random>

using namespace footlight;
using namespace footlight::importing;
using namespace footlight::specimen;
using namespace footlight::test;

namespace {

Bytes jpegOf(const Image& image) {
    QBuffer buffer;
    viewOf(image).save(&buffer, "JPEG", 100);
    return Bytes(buffer.data().begin(), buffer.data().end());
}

Bytes animatedGif() {
    const Image sheet = picture("100230/010023");
    const Animation walk{.frames = {0, 1, 2}, .ticks = {6, 12, 30}};
    return valueOf(encodeAnimation(sheet, {sheet.size, {2, 2}, {}, 0}, walk, 60, ".gif"));
}

Ase busyAse() {
    Ase file({4, 2}, 3);
    file.tileset({2, 2}, "00/00/12/30").layer({.kind = 1}).layer({.kind = 2, .depth = 1}).layer({.mode = 12});
    return file.tag("a", 0, 1, 2).tiles(1, {1, 0x401}).cel(2, "33", {-1, 1}).frame().link(1, 0);
}

Pcm chirp() {
    Pcm pcm{44'100, 2};
    for (int i = 0; i < 2 * 9000; ++i)
        pcm.samples.push_back(std::lround(32'767 * std::sin(i * 0.02)));
    return pcm;
}

} // namespace

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void asepriteFlattensVisibleLayersAndKeepsIndices() {
        Ase file({3, 1});
        file.layer({}).layer({.flags = 0, .kind = 1}).layer({.depth = 1}).layer({.flags = 65}).layer({});
        file.cel(0, "110").cel(2, "333").cel(3, "333").cel(4, "320", {-1, 0}).frame().link(0, 0).cel(4, "222", {}, -4);
        const Artwork art = file.read();
        QCOMPARE(looks(art.frames[0]), "gr.");
        QCOMPARE(art.frames[0].pixels, (Bytes{2, 1, 0}));
        QCOMPARE(looks(art.frames[1]), "rrg");
    }

    void asepriteKeepsTheBackgroundBehindEveryCel() {
        Ase file({2, 1});
        file.layer({.flags = 9}).layer({}).cel(0, "33").cel(1, "10", {}, -2).frame().cel(0, "33", {}, 5).link(1, 0);
        for (const Image& frame : file.read().frames)
            QCOMPARE(looks(frame), "rb");
    }

    void asepriteTurnsTiles() {
        Ase file({10, 2});
        file.tileset({2, 2}, "00/00/12/30").layer({.kind = 2}).tiles(0, {1, 0x101, 0x201, 0x401, 0});
        QCOMPARE(looks(file.read().frames[0]), "rggrb.rb../b..brgg...");
    }

    void asepriteBlendsAGroupAsOneLayer() {
        Ase file({1, 1}, 3);
        file.layer({.kind = 1, .opacity = 128}).layer({.depth = 1}).layer({.depth = 1}).cel(1, "1").cel(2, "3");
        const Image frame = file.read().frames[0];
        QVERIFY(!frame.indexed());
        QCOMPARE(frame.colorAt({}), (Color{blue.r, blue.g, blue.b, 128}));
    }

    void blendModesFollowTheirFormulas() {
        using enum layers::BlendMode;
        const std::vector<std::pair<layers::BlendMode, int>> greys{
            {Normal, 204},     {Multiply, 41},    {Screen, 214},  {Overlay, 82},    {Darken, 51},
            {Lighten, 204},    {ColorDodge, 255}, {ColorBurn, 0}, {HardLight, 173}, {SoftLight, 89},
            {Difference, 153}, {Exclusion, 173},  {Hue, 51},      {Saturation, 51}, {Color, 51},
            {Luminosity, 204}, {Addition, 255},   {Subtract, 0},  {Divide, 64}};
        for (const auto& [mode, grey] : greys) {
            const int got = layers::blend({51, 51, 51}, {204, 204, 204}, mode, 255).r;
            QVERIFY2(std::abs(got - grey) <= 1,
                     qPrintable(QString("mode %1 gives %2").arg(static_cast<int>(mode)).arg(got)));
        }
    }

    void asepriteTagsBecomeClips() {
        Ase file({1, 1});
        file.tag("on", 1, 2).tag("back", 0, 2, 1).tag("swing", 0, 3, 2).tag("gniws", 0, 2, 3).tag("twice", 0, 2, 2, 2);
        const Artwork art = file.tag("still", 1, 1, 2).frame(50).frame().frame().read();
        const std::vector<std::vector<int>> frames{{1, 2},       {2, 1, 0},       {0, 1, 2, 3, 2, 1},
                                                   {2, 1, 0, 1}, {0, 1, 2, 1, 0}, {1}};
        QCOMPARE(art.clips.size(), frames.size());
        for (std::size_t i = 0; i < frames.size(); ++i) {
            QCOMPARE(art.clips[i].frames, frames[i]);
            QCOMPARE(art.clips[i].loop, art.clips[i].name != "twice");
        }
        QCOMPARE(art.milliseconds, (std::vector{100, 50, 100, 100}));
    }

    void anExportedGifComesBackWithItsTimes() {
        const Artwork art = valueOf(readArtwork(animatedGif()));
        QCOMPARE(looks(valueOf(joinInRow(art.frames))), "r..gb./.r..gb");
        QCOMPARE(art.milliseconds, (std::vector{100, 200, 500}));
        QVERIFY(art.clips.at(0).loop);
    }

    void gifAndBmpKeepPaletteAndIndices() {
        const Image image = picture("01233/32101", {pink, red, red, blue});
        for (const char* extension : {".gif", ".bmp"})
            QCOMPARE(valueOf(readArtwork(valueOf(encodePicture(image, extension)))).frames[0], image);
    }

    void aJpegIsReadAsAPhotograph() {
        const Artwork art = valueOf(readArtwork(jpegOf(toFullColor(picture("11/11")))));
        QVERIFY(art.photographic);
        QVERIFY(std::abs(art.frames[0].colorAt({1, 1}).r - red.r) < 4);
    }

    void whatAFormatCannotHoldIsRefused() {
        const Palette misty{{1, 2, 3, 128}};
        for (const char* extension : {".gif", ".bmp", ".pcx", ".jpg"})
            QVERIFY2(!encodePicture(picture("0", misty), extension), extension);
        for (const char* extension : {".pal", ".act", ".hex"})
            QVERIFY2(!encodePalette(misty, extension), extension);
        QCOMPARE(valueOf(readPalette(valueOf(encodePalette(misty, ".gpl")), ".gpl")), misty);
        QVERIFY(!fitsAnimatedGif(picture("0", misty), {{1, 1}, {1, 1}}, {.frames = {0}}));
    }

    void everyCutFileIsRefused() {
        const Image image = picture("0123/3210");
        for (const Bytes& file : {busyAse().bytes(), valueOf(encodePicture(image, ".gif")), jpegOf(image),
                                  valueOf(encodePicture(image, ".bmp"))}) {
            QVERIFY(readArtwork(file));
            // A BMP's last row may lack its padding, and a GIF its two closing bytes.
            for (std::size_t length = 0; length + 2 < file.size(); ++length)
                QVERIFY2(!readArtwork(ByteView(file).first(length)), qPrintable(QString::number(length)));
        }
    }

    void aGifNeedsNothingAfterItsLastPixel() {
        const Bytes whole = animatedGif();
        const std::vector<Image> frames = valueOf(readArtwork(whole)).frames;
        Bytes padded = whole;
        padded.insert(padded.end() - 1, 3, 0);
        QCOMPARE(valueOf(readArtwork(padded)).frames, frames);
        // It cannot be told from a shorter animation if it ends just after a picture, or after that and one empty
        // block.
        std::vector<std::size_t> framesRead;
        for (std::size_t length = 0; length < whole.size(); ++length) {
            if (const Result<Artwork> art = readArtwork(ByteView(whole).first(length)))
                framesRead.push_back(art->frames.size());
        }
        QCOMPARE(framesRead, (std::vector<std::size_t>{1, 1, 2, 2, 3, 3}));
        QCOMPARE(valueOf(readArtwork(ByteView(whole).first(whole.size() - 2))).frames, frames);
    }

    void damagedFilesGiveSoundImagesOrNone() {
        std::mt19937 dice(5); // NOLINT(bugprone-random-generator-seed): the test must repeat
        for (const Bytes& whole : {busyAse().bytes(), animatedGif()}) {
            for (int round = 0; round < 1500; ++round) {
                Bytes file = whole;
                file[12 + dice() % (file.size() - 12)] = dice() % 2 ? dice() % 5 : dice();
                for (const Image& frame : readArtwork(file).value_or(Artwork()).frames) {
                    QCOMPARE(std::ssize(frame.pixels), frame.size.area() * frame.bytesPerPixel());
                    QVERIFY(!frame.indexed() || std::ranges::max(frame.pixels) < frame.palette.size());
                }
            }
        }
    }

    void hugeSizesAreRefusedBeforeAnyPixel() {
        VERIFY_CONTAINS(errorOf(readArtwork(Ase({65'535, 65'535}).bytes())), "too large");
        VERIFY_CONTAINS(errorOf(readArtwork(Ase({8192, 8192}).frame().bytes())), "too many");
    }

    void palettesComeBackFromEveryFormat() {
        const Palette palette{pink, red, red, {}, blue};
        for (const char* extension : {".gpl", ".pal", ".act", ".hex"})
            QCOMPARE(valueOf(readPalette(valueOf(encodePalette(palette, extension)), extension)), palette);
        QCOMPARE(valueOf(readPalette(valueOf(encodeRiffPalette(palette)), ".pal")), palette);
    }

    void palettesAreReadAsPeopleSaveThem() {
        const auto read = [](std::string_view text, const char* extension) {
            return readPalette(asBytes(text), extension);
        };
        QCOMPARE(valueOf(read("\xEF\xBB\xBF#FF00FF\r\n\r\n c81e28", ".hex")), (Palette{pink, red}));
        QCOMPARE(valueOf(read("GIMP Palette\rName: x\r# y\r255\t0 255 7 seas\r", ".gpl")), Palette{pink});
        QCOMPARE(valueOf(read(std::string(768, 63), ".pal"))[9], Color::fromRgb(0xffffff));
        for (const char* extension : {".gpl", ".pal", ".hex"}) {
            const Palette palette{pink, red};
            const QString text =
                QString::fromStdString(std::string(asText(valueOf(encodePalette(palette, extension)))));
            for (const QString& other : {text.toUpper(), text.toLower()})
                QCOMPARE(valueOf(read(other.toStdString(), extension)), palette);
            for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf16BE}) {
                const QByteArray wide =
                    QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text.leftJustified(383));
                VERIFY_CONTAINS(errorOf(read(wide.toStdString(), extension)), "UTF-16");
            }
        }
        QCOMPARE(read("GIMP Palette\r\n\r\n1 2 300\r\n", ".gpl").error().place.line, 3);
        VERIFY_CONTAINS(errorOf(read("JASC-PAL\n0100\n2\n1 2 3\n", ".pal")), "cut short");
    }

    void losslessSoundsKeepEverySample() {
        for (const char* extension : {".wav", ".flac", ".aiff"})
            QVERIFY2(valueOf(readSound(share(valueOf(encodeSound(chirp(), extension))))).pcm == chirp(), extension);
        Bytes flac = valueOf(encodeSound(chirp(), ".flac"));
        flac.resize(flac.size() / 2);
        VERIFY_CONTAINS(errorOf(readSound(share(flac))), "damaged");
    }

    void loudLossySoundsDoNotWrapRound() {
        for (const char* extension : {".ogg", ".mp3"}) {
            const Recorded sound = valueOf(readSound(share(valueOf(encodeSound(chirp(), extension)))));
            QVERIFY(sound.lossy);
            QVERIFY(sound.pcm.frames() >= chirp().frames());
            for (std::size_t i = 1000; i < 17'000; ++i)
                QVERIFY2(std::abs(sound.pcm.samples[i] - sound.pcm.samples[i - 2]) < 20'000, extension);
        }
    }

    void convertGoesByExtensionAndLeavesNothingWhenItRefuses() {
        const GameOnDisk disk({{"IN.ASE", std::string(asText(busyAse().bytes()))}, {"old.wav", "mine"}});
        const std::filesystem::path in = disk.path() / "IN.ASE";
        valueOf(convertFile(in, disk.beside("out.PNG")));
        QCOMPARE(valueOf(decodeImage(valueOf(readFile(disk.beside("out.PNG"))))).size, (Size{8, 2}));
        valueOf(convertFile(in, disk.beside("out.hex")));
        QCOMPARE(textAt(disk.beside("out.hex")), "ff00ff\nc81e28\n28b43c\n1e3cdc\n");
        VERIFY_CONTAINS(errorOf(convertFile(in, disk.path() / "old.wav")), "old.wav: a picture can be written");
        QCOMPARE(textAt(disk.path() / "old.wav"), "mine");
        VERIFY_CONTAINS(errorOf(convertFile(in, in)), "onto itself");
    }
};

FOOTLIGHT_TEST(FormatsTest)
#include "formats_test.moc"
