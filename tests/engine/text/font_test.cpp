#include "engine/base/byte_writer.h"
#include "engine/base/files.h"
#include "engine/text/font.h"
#include "tests/support/test.h"

#include <QCryptographicHash>
#include <QtEndian>

using namespace footlight;
using namespace footlight::test;

namespace {

Bytes words(const std::vector<unsigned>& numbers) {
    Bytes bytes;
    for (const unsigned number : numbers)
        ByteWriter(bytes).u8(number >> 8).u8(number);
    return bytes;
}

/// It names its glyphs, from which the editor's FreeType would make up a map.
Bytes outlineFile() {
    return valueOf(readFile("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"));
}

const Font& outlineFont() {
    static const SharedFont font = valueOf(Font::load(share(outlineFile())));
    return *font;
}

/// Puts a table in the place of the one that has the tag `replaced`.
Bytes withTable(Bytes file, std::string_view replaced, std::string_view tag, const Bytes& table) {
    std::uint8_t* entry = &file[asText(file).find(replaced)];
    std::ranges::copy(tag, entry);
    qToBigEndian<quint32>(file.size(), entry + 8);
    qToBigEndian<quint32>(table.size(), entry + 12);
    ByteWriter(file).bytes(table);
    return file;
}

/// A character map that shows `letters` for the codes from `firstCode` on.
struct Map {
    unsigned platform;
    unsigned encoding;
    unsigned firstCode;
    std::u32string letters;
};

Result<SharedFont> fontWith(const std::vector<Map>& maps) {
    Bytes table = words({0, static_cast<unsigned>(maps.size())});
    Bytes contents;
    for (const Map& map : maps) {
        const auto offset = static_cast<unsigned>(4 + 8 * maps.size() + contents.size());
        const auto count = static_cast<unsigned>(map.letters.size());
        ByteWriter(table).bytes(words({map.platform, map.encoding, 0, offset}));
        ByteWriter(contents).bytes(words({6, 10 + 2 * count, 0, map.firstCode, count}));
        for (const char32_t letter : map.letters)
            ByteWriter(contents).bytes(words({outlineFont().glyph(letter, 0).index}));
    }
    ByteWriter(table).bytes(contents);
    return Font::load(share(withTable(outlineFile(), "cmap", "cmap", table)));
}

bool shows(const SharedFont& font, char32_t character, char32_t letter) {
    return font->has(character) && font->glyph(character, 20).pixels == outlineFont().glyph(letter, 20).pixels;
}

} // namespace

class FontTest : public QObject {
    Q_OBJECT

private slots:
    /// Games are laid out around these pixels, and other releases of the typeface draw some letters differently.
    void theBuiltInFontKeepsItsPixels() {
        QCryptographicHash hash(QCryptographicHash::Md5);
        for (const int size : {12, 14, 16, 18, 20}) {
            for (char32_t character = 0; character <= 0xFFFF; ++character) {
                if (!Font::builtIn()->has(character))
                    continue;
                const Glyph& glyph = Font::builtIn()->glyph(character, size);
                Bytes look;
                ByteWriter(look).u16(character).u8(glyph.advance).u8(glyph.offset.x).u8(-glyph.offset.y);
                for (const Color pixel : std::span(glyph.pixels).first(glyph.size.area()))
                    look.push_back(pixel.a);
                hash.addData(QByteArrayView(look.data(), std::ssize(look)));
            }
        }
        QCOMPARE(hash.result().toHex(), "a420224dd3b146ae98dbb18e9970f7f6");
    }

    void aSymbolFontIsTypedAsOnWindows() {
        for (const unsigned page : {0U, 0xF000U, 0xF100U, 0xF200U}) {
            const SharedFont font = valueOf(fontWith({{1, 0, 'a', U"xyz"}, {3, 0, page + 'a', U"αβ"}}));
            QVERIFY(shows(font, 'a', U'α') && shows(font, 'b', U'β') && shows(font, page + 'b', U'β'));
            QVERIFY(!font->has('c'));
        }
    }

    void aMacFontIsReadAsMacRoman() {
        const SharedFont font = valueOf(fontWith({{1, 0, '~', U"~ ÄÅÇ"}}));
        QVERIFY(shows(font, '~', '~') && shows(font, U'Ä', U'Ä') && shows(font, U'Ç', U'Ç'));
        QVERIFY(!font->has(0x80) && !font->has(0x10000 + U'Ä'));
        QVERIFY(shows(valueOf(fontWith({{1, 0, 0xFF, U"ˇ"}})), U'ˇ', U'ˇ'));
    }

    void theNamesOfGlyphsAreNoMap() {
        const SharedFont font = valueOf(fontWith({{1, 0, 'A', U"Z"}}));
        QVERIFY(shows(font, 'A', 'Z') && !font->has('Z'));
    }

    void unicodeComesFirstUnlessItIsEmpty() {
        const SharedFont font = valueOf(fontWith({{1, 0, 'a', U"xy"}, {3, 1, 'a', U"a"}}));
        QVERIFY(shows(font, 'a', 'a') && !font->has('b'));
        QVERIFY(shows(valueOf(fontWith({{1, 0, 'a', U"x"}, {3, 1, 'a', U""}})), 'a', 'x'));
    }

    void aFontThatCannotBeUsedSaysWhy() {
        VERIFY_CONTAINS(errorOf(fontWith({})), "no Unicode, Symbol or Mac Roman");
        VERIFY_CONTAINS(errorOf(fontWith({{3, 2, 'a', U"a"}})), "no Unicode, Symbol or Mac Roman");
        VERIFY_CONTAINS(errorOf(fontWith({{3, 1, 'a', U"  "}})), "blank");
        VERIFY_CONTAINS(errorOf(Font::load(share(withTable(outlineFile(), "FFTM", "sbix", Bytes(8))))), "colour");
        VERIFY_CONTAINS(errorOf(Font::load(share("wOF2...."))), "WOFF2");
    }
};

FOOTLIGHT_TEST(FontTest)
#include "font_test.moc"
