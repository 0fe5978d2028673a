#include "engine/base/maths.h"
#include "engine/text/layout.h"
#include "engine/text/sheet_font.h"
#include "tests/support/games.h"

using namespace footlight;

namespace {

SharedFont systemFont(const std::string& file) {
    return test::valueOf(Font::load(share(test::textAt("/usr/share/fonts/truetype/" + file))));
}

TextLayout laidOut(std::string_view markup, const TextStyle& style = {}) {
    TextLayout layout;
    layOutText(markup, style, {}, layout);
    return layout;
}

/// A font in which each of these characters is a block, 4 by 4 with the spacing.
SharedFont blocksFor(const std::u32string& characters, SheetFont settings = {}) {
    const Size size{3 * static_cast<int>(characters.size()), 4};
    const Image image{size, {Color{255, 0, 0}}, Bytes(size.area())};
    settings.characters = characters;
    settings.spaceWidth = settings.lineHeight = settings.baseline = 4;
    return fontOfSheet(std::make_shared<Sprite>(image, Sheet{.imageSize = size, .frameSize = {3, 4}}), settings);
}

/// What such a font shows, cell by cell from the left, with a bar between lines. `others` are characters that it also
/// has.
QString seen(const QString& markup, TextStyle style = {}, const QString& others = {}) {
    const std::u32string characters = QString(markup + others).remove(' ').toStdU32String();
    const SharedFont font = blocksFor(characters);
    style.font = font.get();
    const TextLayout layout = laidOut(markup.toStdString(), style);
    QStringList lines(layout.bounds.height / 4, QString(layout.bounds.width / 4, '_'));
    for (const PlacedGlyph& placed : layout.glyphs) {
        const auto shown = std::ranges::find_if(
            characters, [&](char32_t character) { return font->glyph(character, 0).index == placed.glyph->index; });
        lines[placed.position.y / 4][(placed.position.x - layout.bounds.x) / 4] = QChar(*shown);
    }
    return lines.join('|');
}

/// A, B, C and so on become Hebrew's letters, so that the expectations can be read in any editor.
QString hebrew(QString text) {
    for (QChar& character : text)
        character = character.isUpper() ? QChar(character.unicode() - 'A' + 0x5D0) : character;
    return text;
}

std::vector<unsigned> glyphsOf(const TextLayout& layout) {
    std::vector<unsigned> indices;
    indices.reserve(layout.glyphs.size());
    for (const PlacedGlyph& placed : layout.glyphs)
        indices.push_back(placed.glyph->index);
    return indices;
}

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

private slots:
    void rightToLeftTextIsReversedAroundItsNumbersAndLatinWords() {
        QCOMPARE(seen(hebrew("ABC DE!")), hebrew("!ED_CBA"));
        QCOMPARE(seen(hebrew("AB 12 (xy) CD.")), hebrew(".DC_(xy)_12_BA"));
        QCOMPARE(seen(hebrew("go AB CD now")), hebrew("go_DC_BA_now"));
        QCOMPARE(seen(hebrew("A[color=#ff0000]BC[/color]D")), hebrew("DCBA"));
    }

    void eachWrappedLineIsOrderedAndAlignedByItself() {
        QCOMPARE(seen(hebrew("AB CD EFG x y"), {.align = Align::Start, .width = 24}), hebrew("_DC_BA|_x_GFE|_____y"));
        QCOMPARE(seen(hebrew("AB\nab"), {.align = Align::Start, .width = 16}), hebrew("__BA|ab__"));
        QCOMPARE(seen(hebrew("AB CDE"), {.width = 16}), hebrew("BA__|EDC_"));
        QCOMPARE(seen(hebrew("AB"), {.align = Align::Center, .width = 16}), hebrew("_BA_"));
    }

    void theTypewriterFollowsTheReadingAndSkipsMarks() {
        const TextLayout layout = laidOut(hebrew("AB").toStdString(), {.typewriter = 2});
        QCOMPARE(layout.glyphs[0].shownAt, 2);
        QVERIFY(layout.glyphs[0].position.x > layout.glyphs[1].position.x);
        QCOMPARE(laidOut("ที่นี่", {.typewriter = 2}).duration, 4);
    }

    void japaneseBreaksBetweenCharactersButNotBeforeAStop() {
        QCOMPARE(seen("猫がいる。犬も", {.width = 16}), "猫がい_|る。犬も");
        QCOMPARE(seen("猫が「いる」", {.width = 12}), "猫が_|「い_|る」_");
        QCOMPARE(seen("猫 a/b/c", {.width = 20}), "猫____|a/b/c");
        QCOMPARE(seen("ab\u200Bcd", {.width = 12}), "ab_|cd_");
    }

    void accentsAreComposed() {
        QCOMPARE(glyphsOf(laidOut("e\u0301u\u0308")), glyphsOf(laidOut("éü")));
        QCOMPARE(seen("ê\u0323", {}, "ệ"), "ệ");
        QCOMPARE(seen("か\u3099\u1112\u1161\u11AB", {}, "が한"), "が한");
        QCOMPARE(firstLackingCharacter("e\u0301 \u200F猫", nullptr, {}), U'猫');
    }

    void arabicJoins() {
        const SharedFont font = systemFont("dejavu/DejaVuSans.ttf");
        QVERIFY(font->needsShaper() && !Font::builtIn()->needsShaper());
        const auto glyphs = [&](std::u32string_view forms) {
            std::vector<unsigned> indices;
            for (const char32_t form : forms)
                indices.push_back(font->glyph(form, 0).index);
            return indices;
        };
        // Seen at the start of a word, lam with alef, and meem alone.
        const TextLayout layout = laidOut("س[color=#ff0000]لا[/color]م", {.font = font.get(), .typewriter = 1});
        QCOMPARE(glyphsOf(layout), glyphs(U"\uFEB3\uFEFC\u0645"));
        QVERIFY(layout.glyphs[0].position.x > layout.glyphs[1].position.x);
        QCOMPARE(layout.glyphs[1].color.rgb(), 0xff0000U);
        QCOMPARE(layout.glyphs[1].shownAt, 3);
        // A painted font joins by Unicode's presentation forms.
        QCOMPARE(seen("ببب", {}, "\uFE90\uFE91\uFE92"), "\uFE90\uFE92\uFE91");
    }

    void devanagariPutsAVowelBeforeItsConsonant() {
        const SharedFont font = systemFont("lohit-devanagari/Lohit-Devanagari.ttf");
        const TextLayout layout = laidOut("कि", {.font = font.get()});
        QCOMPARE(layout.glyphs.size(), 2U);
        QCOMPARE(layout.glyphs[1].glyph->index, font->glyph(U'क', 0).index);
        QVERIFY(layout.glyphs[0].position.x < layout.glyphs[1].position.x);
        QCOMPARE(laidOut("क्ष", {.font = font.get()}).glyphs.size(), 1U);
    }

    void aPixelFontIsCrispAtItsUsualSize() {
        // The same outlines on a smaller em are crisp at a smaller size.
        const std::string original = test::textAt("/usr/share/fonts/truetype/proggy/ProggyTiny.ttf");
        const std::size_t unitsPerEm = original.find("\x5F\x0F\x3C\xF5") + 6;
        for (const auto& [units, size] : {std::pair{2048, 16}, {1024, 16}, {1536, 12}, {1280, 20}, {1700, 13}}) {
            std::string file = original;
            file[unitsPerEm] = static_cast<char>(units >> 8);
            file[unitsPerEm + 1] = static_cast<char>(units);
            const SharedFont font = test::valueOf(Font::load(share(file)));
            QCOMPARE(font->usualSize(), size);
            const auto isCrisp = [&](int at) {
                return std::ranges::all_of(font->glyph('Q', at).pixels, [](Color pixel) { return pixel.a % 255 == 0; });
            };
            QVERIFY(isCrisp(0) && !isCrisp(15));
        }
        QCOMPARE(systemFont("dejavu/DejaVuSansMono.ttf")->usualSize(), 16);
    }

    void aSheetTakesTheTextsColourAndWholeSizes() {
        const SharedFont font = blocksFor(U"AV", {.kerning = {{{'A', 'V'}, -1}}});
        QCOMPARE(laidOut("av", {.font = font.get()}).bounds.size(), (Size{7, 4}));
        QCOMPARE(laidOut("VA", {.font = font.get(), .size = 9}).bounds.size(), (Size{16, 8}));
        QCOMPARE(font->glyph('A', 0).pixels[0], (Color{0, 0, 0, 255}));
        QCOMPARE(font->glyph('z', 0).pixels, Font::builtIn()->glyph('z', 0).pixels);
    }

    void anyMixtureIsSetWithinItsColumn() {
        const SharedFont font = systemFont("dejavu/DejaVuSans.ttf");
        const QString alphabet = "ab 1(),\n\tאבְسلاَ猫。ກີ\u0301\u200D\u200B\u202E\u202C\u2067\u2069";
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            QString text;
            for (int i = 0; i < 40; ++i)
                text += alphabet[random.below(alphabet.size())];
            const TextLayout layout = laidOut(text.toStdString(), {font.get(), 12, {}, Align::Start, 60, 1});
            QCOMPARE(layout.bounds.width, 60);
            QVERIFY(std::ranges::is_sorted(layout.glyphs, {}, &PlacedGlyph::shownAt));
            for (const PlacedGlyph& placed : layout.glyphs)
                QVERIFY(placed.position.x > -16 && placed.position.x < 76);
        }
    }
};

FOOTLIGHT_TEST(ScriptsTest)
#include "scripts_test.moc"
