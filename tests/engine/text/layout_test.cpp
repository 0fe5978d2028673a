#include "engine/base/maths.h"
#include "engine/text/layout.h"
#include "engine/text/markup.h"
#include "tests/support/test.h"

#include <QFile>

using namespace footlight;

namespace {

TextLayout laidOut(std::string_view markup, const TextStyle& style = {}, const FontFinder& findFont = {}) {
    TextLayout layout;
    layOutText(markup, style, findFont, layout);
    return layout;
}

/// The cells of the built-in font that hold a glyph, as lines of # and dots.
QString cells(std::string_view markup, const TextStyle& style) {
    const TextLayout layout = laidOut(markup, style);
    QStringList lines(layout.bounds.height / 12, QString(layout.bounds.width / 6, '.'));
    for (const PlacedGlyph& placed : layout.glyphs)
        lines[placed.position.y / 12][(placed.position.x - layout.bounds.x) / 6] = '#';
    return lines.join('|');
}

Bytes outlineFontFile() {
    QFile file("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf");
    const QByteArray bytes = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    return {bytes.begin(), bytes.end()};
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void builtInFontIsCrispInThreeScripts() {
        for (const char32_t character : std::u32string_view(U"AgßéŁőЖяїΩάç€")) {
            QVERIFY(Font::builtIn()->has(character));
            const Glyph& glyph = Font::builtIn()->glyph(character, 0);
            QCOMPARE(glyph.advance, 6);
            QCOMPARE(glyph.size, (Size{6, 12}));
            QVERIFY(std::ranges::all_of(glyph.pixels, [](Color pixel) { return pixel.a == 0 || pixel.a == 255; }));
        }
        QVERIFY(!Font::builtIn()->has(U'猫'));
        QCOMPARE(laidOut("猫").glyphs.size(), 1U);
    }

    void builtInFontTakesTheNearestCrispSize() {
        for (const auto& [size, cell] : {std::pair{8, Size{6, 12}},
                                         {16, {8, 16}},
                                         {20, {10, 20}},
                                         {24, {12, 24}},
                                         {25, {12, 24}},
                                         {32, {16, 32}},
                                         {36, {18, 36}}})
            QCOMPARE(laidOut("A", {.size = size}).bounds.size(), cell);
    }

    void linesAreAlignedAboutTheOrigin() {
        QCOMPARE(laidOut("ab\r\nabcd").bounds, (Rect{0, 0, 24, 24}));
        QCOMPARE(laidOut("abcd", {.align = Align::Center}).bounds, (Rect{-12, 0, 24, 12}));
        QCOMPARE(laidOut("abcd", {.align = Align::Right}).bounds, (Rect{-24, 0, 24, 12}));
        QCOMPARE(cells("ab\nabcd", {.align = Align::Center}), ".##.|####");
        QVERIFY(laidOut("").bounds.empty() && laidOut("[pause=3]", {.width = 40}).bounds.empty());
    }

    void linesWrapBetweenWords() {
        QCOMPARE(cells("ab cd efg h", {.width = 30}), "##.##|###.#");
        QCOMPARE(cells("ab   cde", {.align = Align::Right, .width = 24}), "..##|.###");
        QCOMPARE(cells("a abcdefg", {.width = 24}), "#...|####|###.");
        QCOMPARE(cells("ab-cde", {.width = 24}), "###.|###.");
        QCOMPARE(cells("ab -12", {.width = 24}), "##..|###.");
        QCOMPARE(cells("a\n\n\tb", {.width = 30}), "#....|.....|....#");
        QCOMPARE(laidOut("abc", {.width = 2}).bounds.height, 36);
    }

    void wrappingLosesAndOverlapsNothing() {
        Random random(3);
        for (int round = 0; round < 200; ++round) {
            std::string text;
            for (int i = 0; i < 40; ++i)
                text += "aaaaaa  -\n"[random.below(10)];
            const int columns = 1 + static_cast<int>(random.below(12));
            const TextStyle style{.align = round % 2 ? Align::Left : Align::Right, .width = 6 * columns};
            QCOMPARE(laidOut(text, style).bounds.width, style.width);
            QCOMPARE(cells(text, style).count('#'), std::ranges::count(text, 'a') + std::ranges::count(text, '-'));
        }
    }

    void coloursNest() {
        const TextLayout layout = laidOut("a[color=#ff0000]b[color=#00FF00]c[/color]d[/color][/color]e");
        std::vector<std::uint32_t> colors;
        std::ranges::transform(layout.glyphs, std::back_inserter(colors),
                               [](const PlacedGlyph& placed) { return placed.color.rgb(); });
        QCOMPARE(colors, (std::vector<std::uint32_t>{0xffffff, 0xff0000, 0x00ff00, 0xff0000, 0xffffff}));
    }

    void typewriterCountsCharactersAndPauses() {
        const TextLayout layout = laidOut("a b[pause=10]я[pause=5]", {.typewriter = 2});
        QCOMPARE(layout.glyphs[0].shownAt, 2);
        QCOMPARE(layout.glyphs[1].shownAt, 6);
        QCOMPARE(layout.glyphs[2].shownAt, 18);
        QCOMPARE(layout.duration, 23);
        QCOMPARE(laidOut(std::string(30, 'a'), {.typewriter = 0.1}).duration, 3);
        QCOMPARE(laidOut("a[pause=10]b").duration, 0);
    }

    void escapedTextStaysPlain() {
        const std::string text = R"([color=#ff0000]a\[/color] \)";
        std::string markup;
        appendEscaped(markup, text);
        QCOMPARE(withoutMarkup(markup), text);
        QCOMPARE(withoutMarkup("[x] [color=#102030]é[/color][pause=2] [color=red]["), "[x] é [color=red][");
    }

    void badTagsAreReportedAtTheirValue() {
        const MarkupCheck check = checkMarkup(R"([color=red][font=big]a[pause=1.5]\[color=x])");
        QCOMPARE(check.fontNames, (std::vector<Span>{{17, 20}}));
        QCOMPARE(check.problems.size(), 2U);
        QCOMPARE(check.problems[0].place.span, (Span{7, 10}));
        VERIFY_CONTAINS(toText(check.problems[1]).c_str(), "'1.5'");
    }

    void outlineFontsShareABaselineWithOthers() {
        const SharedFont font = test::valueOf(Font::load(share(outlineFontFile())));
        const TextLayout layout =
            laidOut("H[font=sans]H[/font]H", {.size = 24}, [&](std::string_view) { return font.get(); });
        const auto baseline = [](const PlacedGlyph& placed) { return placed.position.y - placed.glyph->offset.y; };
        QCOMPARE(layout.glyphs[1].glyph, &font->glyph('H', 24));
        QCOMPARE(layout.glyphs[2].glyph, layout.glyphs[0].glyph);
        QCOMPARE(baseline(layout.glyphs[0]), baseline(layout.glyphs[1]));
        QCOMPARE(layout.glyphs[1].glyph->size.height, 18);

        const TextStyle style{.font = font.get(), .size = 40};
        QVERIFY(laidOut("AV", style).bounds.width < font->glyph('A', 40).advance + font->glyph('V', 40).advance);
    }

    void damagedFontsAreRefusedOrDrawn() {
        VERIFY_CONTAINS(test::errorOf(Font::load(share("hello"))), "not a TrueType font");
        VERIFY_CONTAINS(test::errorOf(Font::load(share(""))), "not a TrueType font");
        Random random(5);
        for (int round = 0; round < 20; ++round) {
            Bytes file = outlineFontFile();
            for (int i = 0; i < 3000; ++i)
                file[400 + random.below(file.size() - 400)] = static_cast<std::uint8_t>(random.next());
            if (const Result<SharedFont> font = Font::load(share(std::move(file))))
                QVERIFY(laidOut("Quick brown fox", {.font = font->get()}).glyphs.size() <= 15);
        }
    }
};

FOOTLIGHT_TEST(LayoutTest)
#include "layout_test.moc"
