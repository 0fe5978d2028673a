#include "editor/paint/picture/frame_edits.h"
#include "editor/paint/picture/palette_edits.h"
#include "editor/paint/rendering.h"
#include "engine/base/maths.h"
#include "tests/editor/paint/art.h"

using namespace footlight;
using namespace footlight::paint;
using namespace footlight::test;

namespace {

Picture pictureOf(const QString& art, Size frameSize = {}) {
    Picture picture{imageOf(art)};
    frameSize = frameSize.empty() ? picture.image.size : frameSize;
    picture.info = {{picture.image.size, frameSize, {}, PcxColorKey()}, Rect::at({}, frameSize)};
    return picture;
}

QImage shown(const Picture& picture, int tick = 0) {
    return rendered(picture.image, picture.info.sheet, Rect::at({}, picture.image.size), tick);
}

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void reorderingColoursNeverChangesThePicture() {
        Picture picture = pictureOf(".12345");
        picture.info.sheet.cycles = {{2, 3, 1}};
        const Picture first = picture;
        const std::array all{0, 1, 2, 3, 4, 5};
        Random random(1);
        int refused = 0;
        for (int i = 0; i < 300; ++i) {
            if (i % 10 == 0)
                valueOf(sortColors(picture, all, i % 20 ? ColorOrder::Hue : ColorOrder::Brightness));
            refused += !moveColor(picture, random.below(6), random.below(6));
            QVERIFY(shown(picture) == shown(first) && shown(picture, 1) == shown(first, 1));
        }
        QVERIFY(refused > 0 && refused < 200 && shown(first) != shown(first, 1));
    }

    void sortingLeavesTheKeyInPlace() {
        Picture picture = pictureOf(".12345");
        valueOf(sortColors(picture, std::array{0, 1, 2, 3, 4, 5}, ColorOrder::Brightness));
        QCOMPARE(artOf(picture.image), ".53412");
    }

    void onlyUnusedColoursAreRemoved() {
        Picture picture = pictureOf("25");
        VERIFY_CONTAINS(errorOf(removeUnusedColors(picture, std::array{0, 2})), "uses those");
        valueOf(removeUnusedColors(picture, std::array{0, 1, 2, 3}));
        QCOMPARE(artOf(picture.image), "13");
    }

    void thePaddingOfAPcxPaletteIsRoom() {
        Picture picture = pictureOf("18");
        picture.image.palette.resize(fullPalette);
        QCOMPARE(addColors(picture.image, picture.info.sheet, ramp({0, 0, 10}, {0, 100, 20}, 3)),
                 std::optional<std::size_t>(9));
        QVERIFY(picture.image.palette[10] == (Color{0, 50, 15}));
        QVERIFY(!addColors(picture.image, picture.info.sheet, Palette(245)));
    }

    void aShortPaletteLeavesTheRestOfTheColoursInUse() {
        Picture picture = pictureOf(".13");
        picture.info.sheet.transparent = artPalette()[0];
        replacePalette(picture, {{1, 1, 1}, {2, 2, 2}});
        QCOMPARE(picture.image.palette, (Palette{{1, 1, 1}, {2, 2, 2}, artPalette()[2], artPalette()[3]}));
        QCOMPARE(shown(picture).pixel(0, 0), 0U);
    }

    void fullColourLooksTheSame() {
        Picture picture = pictureOf(".12");
        const QImage before = shown(picture);
        makeFullColor(picture);
        QVERIFY(!picture.image.indexed() && picture.image.hasAlpha && shown(picture) == before);
    }

    void animationsFollowTheirFrames() {
        Picture picture = pictureOf("1234", {1, 1});
        picture.info.animations = {{"walk", {}, {0, 1, 2, 3}, {5, 6, 7, 8}}, {"still", {}, {1}, {9}}};
        valueOf(rearrangeFrames(picture, {3, 0, 0, blankFrame, 2}, Pixel{}));
        QCOMPARE(artOf(picture.image), "411.3");
        QCOMPARE(picture.info.animations[0].frames, (std::vector{1, 4, 0}));
        QCOMPARE(picture.info.animations[0].ticks, (std::vector{5, 7, 8}));
        QCOMPARE(picture.info.animations[1].frames, std::vector{1});
        VERIFY_CONTAINS(errorOf(rearrangeFrames(picture, {}, Pixel{})), "at least one");
    }

    void aGridOfFramesKeepsItsColumns() {
        Picture picture = pictureOf("12 34", {1, 1});
        valueOf(rearrangeFrames(picture, {0, 0, 1, 2, 3}, Pixel{}));
        QCOMPARE(artOf(picture.image), "11 23 4.");
    }

    void resizingKeepsTheOriginAndBoxOnTheirPixels() {
        Picture picture = pictureOf("1234", {2, 1});
        picture.info.sheet.origin = {1, 1};
        picture.info.box = {1, 0, 1, 1};
        valueOf(reframe(picture, {1, -1, 2, 2}, Pixel{}));
        QCOMPARE(artOf(picture.image), ".... 2.4.");
        QVERIFY(drawnInAnyFrame(picture.image, picture.info.sheet, Pixel{}) == picture.info.box);
        valueOf(scaleFrames(picture, {4, 2}));
        QCOMPARE(artOf(picture.image), "........ 22..44..");
        QVERIFY(picture.info.sheet.origin == (Point{0, 2}) && picture.info.box == (Rect{0, 1, 2, 1}));
    }

    void whatWouldLosePixelsIsRefused() {
        Picture picture = pictureOf("12345", {2, 1});
        VERIFY_CONTAINS(errorOf(rearrangeFrames(picture, {1, 0}, Pixel{})), "do not fill");
        valueOf(slice(picture, {1, 1}));
        VERIFY_CONTAINS(errorOf(scaleFrames(picture, {30000, 30000})), "too large");
        picture.info.animations = {{"walk", {}, {4}, {1}}};
        VERIFY_CONTAINS(errorOf(slice(picture, {5, 1})), "'walk'");
        QCOMPARE(artOf(picture.image), "12345");
    }

    void stepsLastTheirOwnTime() {
        const Animation animation{"walk", {}, {7, 8}, {1, 2}};
        QCOMPARE((std::vector{stepAt(animation, 0), stepAt(animation, 1), stepAt(animation, 2), stepAt(animation, 3)}),
                 (std::vector<std::size_t>{0, 1, 1, 0}));
    }
};

FOOTLIGHT_TEST(PictureTest)
#include "picture_test.moc"
