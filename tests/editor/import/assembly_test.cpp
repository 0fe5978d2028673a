#include "editor/import/assembly.h"
#include "editor/import/guesses.h"
#include "tests/editor/import/specimens.h"

#include <random>

using namespace footlight;
using namespace footlight::importing;
using namespace footlight::specimen;
using namespace footlight::test;

namespace {

QString shown(const Assembly& sheet) {
    return looks(keyed(sheet.image, sheet.key));
}

ColorKey keyOf(const Image& image) {
    return guessKey(std::array{&image});
}

Image randomPicture(std::mt19937& dice) {
    Palette palette(1 + dice() % 256);
    for (Color& color : palette)
        color = Color::fromRgb(dice() % 400);
    Image image = blankImage({static_cast<int>(1 + dice() % 14), static_cast<int>(1 + dice() % 14)}, palette);
    for (std::uint8_t& index : image.pixels)
        index = dice() % palette.size();
    return image;
}

} // namespace

class AssemblyTest : public QObject {
    Q_OBJECT

private slots:
    void marginAndSpacingAreCutAway() {
        const Assembly sheet =
            valueOf(assemble({picture("0000000/0110220/0000000/0330120")}, {{{2, 1}, {1, 1}, {1, 1}}}));
        QCOMPARE(looks(sheet.image), "rrgg/bbrg");
        QCOMPARE(sheet.frames, 4);
    }

    void aPlainGridLeavesThePictureWhole() {
        const Assembly sheet = valueOf(assemble({picture("11223")}, {{{2, 1}}}));
        QCOMPARE(sheet.image, picture("11223"));
        QCOMPARE(sheet.frames, 2);
        VERIFY_CONTAINS(errorOf(assemble({picture("11")}, {{{2, 1}, {1, 0}}})), "no whole frame");
    }

    void smallerFramesStandAtTheAnchorOnClearGround() {
        const std::vector<Image> pictures{picture("111/111/111"), picture("2")};
        QCOMPARE(shown(valueOf(assemble(pictures, {}))), "rrrg../rrr.../rrr...");
        QCOMPARE(shown(valueOf(assemble(pictures, {.anchor = Anchor::Centre, .key = 3}))), "rrr.../rrr.g./rrr...");
        QCOMPARE(shown(valueOf(assemble(pictures, {.anchor = Anchor::BottomCentre}))), "rrr.../rrr.../rrr.g.");
    }

    void aColourThatEqualsTheTransparentOneStaysSolid() {
        const Assembly sheet = valueOf(assemble({picture("01"), picture("01", {blue, pink})}, {.key = 0}));
        QCOMPARE(sheet.palettes, Palettes::Merged);
        QCOMPARE(shown(sheet), ".r.p");
    }

    void joiningNeverChangesHowAPixelLooks() {
        std::mt19937 dice(7); // NOLINT(bugprone-random-generator-seed): the test must repeat
        std::set<Palettes> outcomes;
        for (int round = 0; round < 120; ++round) {
            std::vector<Image> pictures(2 + dice() % 10);
            std::ranges::generate(pictures, [&] { return randomPicture(dice); });
            const ColorKey key =
                std::array<ColorKey, 3>{NoColorKey(), static_cast<int>(dice() % 9), Color{0, 0, 7}}[round % 3];
            const Assembly result = valueOf(assemble(pictures, {.key = key}));
            outcomes.insert(result.palettes);
            const Image whole = keyed(result.image, result.key);
            for (int frame = 0; const Image& original : pictures) {
                const Image wanted = keyed(original, key);
                const Image got = cropped(whole, Sheet{whole.size, result.frameSize}.frameRect(frame++));
                for (int at = 0; at < got.size.area(); ++at) {
                    const Point p{at % got.size.width, at / got.size.width};
                    const bool solid = Rect::at({}, wanted.size).contains(p) && wanted.colorAt(p).a > 0;
                    QVERIFY(solid ? got.colorAt(p) == wanted.colorAt(p) : got.colorAt(p).a == 0);
                }
            }
        }
        QCOMPARE(outcomes, (std::set{Palettes::Merged, Palettes::FullColor}));
    }

    void aLongRowIsFoldedWithoutEmptyFrames() {
        const Assembly sheet = valueOf(assemble(std::vector(30, blankImage({320, 2}, {red})), {}));
        QCOMPARE(sheet.image.size, (Size{3200, 6}));
    }

    void theColourAroundAPictureIsProposedAsTransparent() {
        QCOMPARE(keyOf(picture("333/313/303")), ColorKey(3));
        QCOMPARE(keyOf(toFullColor(picture("000/010/000"))), ColorKey(pink));
        QCOMPARE(keyOf(picture("012/301/230")), ColorKey());
        QCOMPARE(keyOf(picture("11/11")), ColorKey());
        QCOMPARE(keyOf(picture("111/101/111", {{0, 0, 0, 0}, red})), ColorKey());
    }

    void theGridIsGuessedFromTheGaps() {
        QCOMPARE(guessGrid(picture("011111111100001111000000"), 0), (Grid{{12, 1}}));
        QCOMPARE(guessGrid(picture("011111111111111111111110"), 0), (Grid{{24, 1}}));
        QCOMPARE(guessGrid(picture("00111111001111110011111100"), 0), (Grid{{8, 1}, {1, 0}}));
    }
};

FOOTLIGHT_TEST(AssemblyTest)
#include "assembly_test.moc"
