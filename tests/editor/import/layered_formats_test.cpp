#include "editor/formats/apng_file.h"
#include "editor/formats/palette_file.h"
#include "editor/import/guesses.h"
#include "editor/import/picture_export.h"
#include "editor/layers/arrangement.h"
#include "editor/layers/aseprite/file.h"
#include "editor/layers/compose.h"
#include "editor/layers/outside_changes.h"
#include "editor/layers/sheets.h"
#include "engine/base/maths.h"
#include "engine/project/zip.h"
#include "tests/editor/import/specimens.h"

using namespace footlight;
using namespace footlight::importing;
using namespace footlight::specimen;
using namespace footlight::test;

namespace {

layers::Stack stackIn(const Bytes& file) {
    return valueOf(aseprite::read(file)).stack;
}

/// With all that is only carried along.
Ase richFile() {
    Ase file({4, 2}, 3);
    file.note("sprite note").profile("an ICC profile").tileset({2, 2}, "00/00/12/30").note("tileset note");
    file.tag("walk", 0, 1, 2).note("tag note").layer({.kind = 2}).note("layer note").layer({.kind = 1, .opacity = 200});
    file.layer({.flags = 3, .depth = 1, .mode = 1})
        .layer({.flags = 0})
        .slice("box", {1, 0, 3, 2}, {1, 1})
        .note("slice note");
    file.tiles(0, {1, 0x101}).cel(2, "333", {-1, 1}).note("cel note").cel(3, "2");
    file.frame(250).link(0, 0).cel(2, "11", {}, -2);
    return file;
}

Image noise(Size size, int seed) {
    Random random(seed);
    Image image = blankImage(size);
    for (std::size_t at = 0; at < image.pixels.size(); ++at)
        image.pixels[at] = at % 4 == 3 ? 255 : static_cast<std::uint8_t>(random.below(24));
    return image;
}

/// Each cell is a shade of its own, out of `kinds`.
Image tiled(Size cells, int side, int kinds, int seed) {
    Random random(seed);
    Image image = blankImage({cells.width * side, cells.height * side});
    const Sheet sheet{image.size, {side, side}};
    for (int cell = 0; cell < sheet.frameCount(); ++cell) {
        const int kind = static_cast<int>(random.below(kinds));
        Image tile = noise({side, side}, kind);
        for (std::size_t at = 0; at < tile.pixels.size(); ++at)
            tile.pixels[at] += at % 4 == 3 ? 0 : kind * (37 + 22 * (at % 4)) % 200;
        copyPixels(tile, Rect::at({}, tile.size), image, sheet.frameRect(cell).corner());
    }
    return image;
}

} // namespace

class LayeredFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsNotEditedOutlivesBeingSavedAgain() {
        const layers::Stack first = stackIn(richFile().bytes());
        layers::Stack changed = first;
        layers::addLayer(changed, {.name = "new"}, -1);
        const Bytes saved = aseprite::write(changed);
        for (const char* kept :
             {"sprite note", "an ICC profile", "tileset note", "tag note", "layer note", "slice note", "cel note"})
            QVERIFY2(asText(saved).find(kept) != std::string_view::npos, kept);
        const aseprite::File again = valueOf(aseprite::read(saved));
        const layers::Stack& second = again.stack;
        QVERIFY(second.tags == first.tags && second.slices == first.slices && second.userData == first.userData);
        QVERIFY(second.layers[0].cels.at(0)->tilemap && second.layers[0].cels.isLinked(1) && !second.layers[3].visible);
        QCOMPARE(second.layers[2].cels.at(0)->bounds().x, -1);
        QCOMPARE(second.frames[1].milliseconds, 250);
        for (const int frame : {0, 1})
            QCOMPARE(layers::composed(second, frame), layers::composed(first, frame));
        QCOMPARE(again.fingerprint, std::optional(layers::fingerprintOf(first)));
        QCOMPARE(aseprite::write(second), saved);
    }

    void memoryFollowsThePaintedPixels() {
        layers::Stack stack{.size = {1024, 1024}, .frames = std::vector<layers::FrameFacts>(50)};
        const Sheet sheet{{1024, 1024 * 50}, stack.size};
        for (int layer = 0; layer < 40; ++layer)
            layers::addLayer(stack, {}, -1);
        const Image dab = noise({4, 4}, 1);
        for (int step = 0; step < 1024; step += 64)
            layers::paintLayer(stack, 7, sheet, {step, step, 4, 4}, dab, {});
        QVERIFY(layers::bytesBeyond(stack, nullptr) < 20'000);

        layers::paintLayer(stack, 3, sheet, {0, 0, 512, 512}, noise({512, 512}, 2), {});
        layers::Stack later = stack;
        layers::paintLayer(later, 3, sheet, {70, 70, 4, 4}, dab, {});
        QVERIFY(layers::bytesBeyond(stack, nullptr) > 1 << 20 && layers::bytesBeyond(stack, &later) < 40'000);
    }

    void celsHoldWhatWasPaintedOnThem() {
        Random random(3);
        const Sheet sheet{{150, 140}, {150, 140}};
        layers::Stack stack{.size = sheet.frameSize,
                            .indexed = true,
                            .palette = Palette(4),
                            .clearIndex = 2,
                            .layers = {{}},
                            .frames = {{}}};
        Image wanted = stack.clearImage(sheet.imageSize);
        for (int i = 0; i < 60; ++i) {
            const auto below = [&](int count) { return static_cast<int>(random.below(count)); };
            const Rect area =
                Rect{below(150), below(140), 1 + below(90), 1 + below(90)}.intersected(Rect::at({}, sheet.imageSize));
            Image part = stack.clearImage(area.size());
            for (int dots = below(3) * below(500); dots > 0; --dots)
                part.pixels[below(std::ssize(part.pixels))] = below(4);
            copyPixels(part, Rect::at({}, part.size), wanted, area.corner());
            layers::paintLayer(stack, 0, sheet, area, part, {});
            QCOMPARE(layers::flattened(stack, sheet, ImageFormat::Pcx).pixels, wanted.pixels);
        }
    }

    void openRasterKeepsLayersGroupsAndBlending() {
        const Artwork given = Ase({3, 1}, 3)
                                  .layer({})
                                  .layer({.kind = 1, .opacity = 128})
                                  .layer({.depth = 1, .mode = 2})
                                  .layer({.flags = 0})
                                  .cel(0, "110")
                                  .cel(2, "33", {1, 0})
                                  .cel(3, "222")
                                  .read();
        const Bytes file = valueOf(encodeArtwork(given, ".ora"));
        QCOMPARE(asText(file).substr(30, 24), "mimetypeimage/openraster");
        const Artwork back = valueOf(readArtwork(file));
        QCOMPARE(back.frames[0].pixels, given.frames[0].pixels);
        const std::vector<layers::Layer>& all = back.layers->layers;
        QVERIFY(all.size() == 4 && all[1].isGroup() && all[2].depth == 1 && all[2].mode == layers::BlendMode::Screen &&
                !all[3].visible);
    }

    void anOpenRasterFileThatCannotBeShownSaysWhy() {
        const auto readWith = [](const std::string& layer) {
            const std::array entries{
                ZipEntry{"stack.xml", fileInMemory(share("<image w='1' h='1'><stack>" + layer + "</stack></image>"))}};
            return errorOf(readArtwork(valueOf(writeZip(entries))));
        };
        VERIFY_CONTAINS(readWith("<layer src='data/gone.png'/>"), "data/gone.png");
        VERIFY_CONTAINS(readWith("<layer name='cut' composite-op='svg:dst-out'/>"), "svg:dst-out");
    }

    void animationsGoOutAndComeBack() {
        const Artwork given{
            {picture("10/02", {{0, 0, 0, 0}, red, green}), picture("02/10", {{0, 0, 0, 0}, red, green})},
            {40, 250},
            {{"all", {0, 1}, false}}};
        for (const char* extension : {".apng", ".webp"}) {
            const Bytes file = valueOf(encodeArtwork(given, extension));
            const Artwork back = valueOf(readArtwork(file));
            QCOMPARE(looks(valueOf(joinInRow(back.frames))), "r..g/.gr.");
            QCOMPARE(back.milliseconds, given.milliseconds);
            QVERIFY(!back.clips.at(0).loop && !back.native);
            QVERIFY(!readArtwork(ByteView(file).first(file.size() - 30)));
        }
        QCOMPARE(looks(valueOf(readArtwork(valueOf(encodeArtwork({{given.frames[0]}}, ".webp")))).frames.at(0)),
                 "r./.g");
    }

    void swatchesAreReadInEveryColourModel() {
        const Palette colors{red, green, blue};
        for (const char* extension : {".ase", ".aco", ".txt"})
            QCOMPARE(valueOf(readPalette(valueOf(encodePalette(colors, extension)), extension)), colors);
        QCOMPARE(valueOf(readPalette(asBytes("\xEF\xBB\xBF; paint.net\r\n80FF0000\r\nff00ff00 ; green\r\n"), ".txt")),
                 (Palette{{255, 0, 0, 128}, {0, 255, 0}}));
        // Blue by its hue, cyan ink, the Lab of sRGB's red, and a quarter of black.
        const Bytes photoshop{0,    1,    0, 4,   0,   1,   0xAA, 0xAA, 255, 255, 255, 255,  0,    0,    0,
                              2,    0,    0, 255, 255, 255, 255,  255,  255, 0,   7,   0x15, 0x35, 0x1F, 0x91,
                              0x1B, 0x4D, 0, 0,   0,   8,   0x09, 0xC4, 0,   0,   0,   0,    0,    0};
        QCOMPARE(valueOf(readPalette(photoshop, ".aco")),
                 (Palette{{0, 0, 255}, {0, 255, 255}, {255, 0, 0}, {191, 191, 191}}));
        VERIFY_CONTAINS(errorOf(readPalette(ByteView(photoshop).first(20), ".aco")), "cut short");
    }

    void aGifIsEnlargedAndShowsItsCycles() {
        const Sheet sheet{{3, 1}, {3, 1}, {}, {}, {{1, 3, 6}}};
        const Artwork gif = valueOf(
            readArtwork(valueOf(encodeAnimation(picture("123"), sheet, {.frames = {0}, .ticks = {4}}, 60, ".gif", 2))));
        QCOMPARE(gif.milliseconds, (std::vector{100, 100, 100}));
        QCOMPARE(looks(gif.frames[0]), "rrggbb/rrggbb");
        QCOMPARE(looks(gif.frames[1]), "bbrrgg/bbrrgg");
    }

    void aTileSetIsToldFromAScene() {
        const Size screen{256, 160};
        QCOMPARE(guessTileSize(tiled({16, 12}, 16, 1000, 1), "dungeon", screen), std::optional(Size{16, 16}));
        QCOMPARE(guessTileSize(tiled({10, 8}, 24, 1000, 2), "x", screen), std::optional(Size{24, 24}));
        QVERIFY(!guessTileSize(tiled({16, 12}, 16, 9, 3), "level", screen));
        QVERIFY(!guessTileSize(noise({256, 192}, 4), "sky", screen));
        QVERIFY(guessTileSize(noise({256, 192}, 4), "TileSet", screen));
    }
};

FOOTLIGHT_TEST(LayeredFormatsTest)
#include "layered_formats_test.moc"
