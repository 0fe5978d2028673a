#include "editor/formats/bmfont_file.h"

#include "engine/base/byte_reader.h"
#include "engine/base/limits.h"
#include "engine/image/image_file.h"
#include "engine/image/pixels.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace footlight::importing {
namespace {

using Attributes = QHash<QString, QString>;

bool isDrawable(std::uint32_t code) {
    return code >= ' ' && code <= 0x10FFFF && !QChar::isSurrogate(code);
}

void addTag(QStringView tag, const Attributes& attributes, BmFont& font) {
    const auto number = [&](const char* name) { return toPixel(attributes.value(name).toDouble() + 0.5); };
    if (tag == u"common") {
        font.lineHeight = number("lineHeight");
        font.baseline = number("base");
    } else if (tag == u"page") {
        font.pages[number("id")] = attributes.value("file").toStdString();
    } else if (tag == u"char") {
        font.characters[number("id")] = {{number("x"), number("y"), number("width"), number("height")},
                                         {number("xoffset"), number("yoffset")},
                                         number("xadvance"),
                                         number("page"),
                                         number("chnl")};
    } else if (tag == u"kerning") {
        font.kerning[{number("first"), number("second")}] = number("amount");
    }
}

Result<BmFont> readText(const QString& text) {
    static const QRegularExpression attribute(R"re(\b(\w++)=(?:"([^"]*+)"|(\S*+)))re");
    BmFont font;
    for (const QStringView line : QStringTokenizer(text, u'\n')) {
        const QString plain = line.toString().simplified();
        Attributes attributes;
        for (const QRegularExpressionMatch& match : attribute.globalMatch(line.toString()))
            attributes[match.captured(1)] = match.captured(2) + match.captured(3);
        addTag(plain.section(' ', 0, 0), attributes, font);
    }
    return font;
}

Result<BmFont> readXml(const QString& text) {
    BmFont font;
    QXmlStreamReader xml(text);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        Attributes attributes;
        for (const QXmlStreamAttribute& each : xml.attributes())
            attributes[each.name().toString()] = each.value().toString();
        addTag(xml.name(), attributes, font);
    }
    if (xml.hasError())
        return fail("line %1 is not valid XML"_msg(xml.lineNumber()));
    return font;
}

void readBlock(int type, ByteReader block, BmFont& font) {
    enum : std::uint8_t { Common = 2, Pages, Characters, Kerning };
    if (type == Common) {
        font.lineHeight = block.u16();
        font.baseline = block.u16();
    }
    while (type == Pages && block.remaining() > 0) {
        const std::string_view rest = asText(block.rest());
        const std::string_view name = rest.substr(0, rest.find('\0'));
        font.pages.emplace(static_cast<int>(font.pages.size()), name);
        block.skip(name.size() + 1);
    }
    while (type == Characters && block.remaining() >= 20) {
        BmFont::Character& character = font.characters[block.u32()];
        character = {{block.u16(), block.u16(), block.u16(), block.u16()},
                     {block.i16(), block.i16()},
                     block.i16(),
                     block.u8(),
                     block.u8()};
    }
    while (type == Kerning && block.remaining() >= 10) {
        const std::pair<char32_t, char32_t> pair{block.u32(), block.u32()};
        font.kerning[pair] = block.i16();
    }
}

Result<BmFont> readBinary(ByteView file) {
    ByteReader in(file.subspan(3));
    if (const int version = in.u8(); version != 3)
        return fail("this is version %1 of BMFont's binary form, and only version 3 can be read"_msg(version));
    BmFont font;
    while (in.remaining() > 0) {
        const int type = in.u8();
        readBlock(type, ByteReader(in.take(in.u32())), font);
    }
    if (in.cutShort())
        return fail("the font is cut short"_msg);
    return font;
}

Result<BmFont> checked(BmFont font) {
    std::erase_if(font.characters, [](const auto& entry) { return !isDrawable(entry.first); });
    std::erase_if(font.kerning, [&](const auto& entry) {
        return entry.second == 0 || std::abs(entry.second) > limits::fontSize ||
               !font.characters.contains(entry.first.first) || !font.characters.contains(entry.first.second);
    });
    if (font.characters.empty() || font.lineHeight <= 0)
        return fail("this is not a font of BMFont's, or it has no characters"_msg);
    int largest = std::max(font.lineHeight, std::abs(font.baseline));
    for (const auto& [code, each] : font.characters) {
        if (!each.source.empty() && !font.pages.contains(each.page))
            return fail("character %1 is on page %2, which the font does not list"_msg(std::uint32_t{code}, each.page));
        largest = std::max({largest, each.source.width, each.source.height, std::abs(each.offset.x),
                            std::abs(each.offset.y), std::abs(each.advance)});
    }
    if (largest > limits::fontSize)
        return fail("its letters are larger than the limit of %1 pixels"_msg(limits::fontSize));
    return font;
}

/// A page with no transparency has its letters on black.
enum class Backing { Clear, BlackUnderGrey, BlackUnderColor };

Backing backingOf(const Image& page) {
    bool isGrey = true;
    for (int y = 0; y < page.size.height; ++y) {
        for (int x = 0; x < page.size.width; ++x) {
            const Color color = page.colorAt({x, y});
            if (color.a < 255)
                return Backing::Clear;
            isGrey = isGrey && color.r == color.g && color.g == color.b;
        }
    }
    return isGrey ? Backing::BlackUnderGrey : Backing::BlackUnderColor;
}

Color inkOf(Color pixel, int channels, Backing backing) {
    const auto white = [](std::uint8_t alpha) { return Color{255, 255, 255, alpha}; };
    switch (channels) {
    case 1: return white(pixel.b);
    case 2: return white(pixel.g);
    case 4: return white(pixel.r);
    case 8: return white(backing == Backing::Clear ? pixel.a : pixel.r);
    default: break;
    }
    if (backing == Backing::BlackUnderGrey)
        return white(pixel.r);
    return backing == Backing::BlackUnderColor && pixel.rgb() == 0 ? white(0) : pixel;
}

} // namespace

Result<BmFont> readBmFont(ByteView file) {
    if (asText(file).starts_with("BMF"))
        return readBinary(file).and_then(checked);
    // The face's name may be in any encoding, and is not needed.
    const QString text = QString::fromUtf8(QByteArrayView(file.data(), std::ssize(file))).trimmed();
    return (text.startsWith('<') ? readXml(text) : readText(text)).and_then(checked);
}

Result<FontSheet> sheetOf(const BmFont& font, const std::map<int, Image>& pages) {
    Rect cell{0, 0, 1, font.lineHeight};
    for (const auto& [code, each] : font.characters) {
        if (each.source.empty())
            continue;
        if (Rect::at({}, pages.at(each.page).size).intersected(each.source) != each.source)
            return fail("character %1 lies outside its page, '%2'"_msg(std::uint32_t{code}, font.pages.at(each.page)));
        cell = Rect::between(std::min(cell.x, each.offset.x), std::min(cell.y, each.offset.y),
                             std::max(cell.right(), each.offset.x + each.source.width),
                             std::max(cell.bottom(), each.offset.y + each.source.height));
    }
    const int count = static_cast<int>(font.characters.size());
    const int columns = count <= 1024 ? std::min(count, 16) : 128;
    const Result<Size> size =
        checkedImageSize(1LL * columns * cell.width, (count + columns - 1LL) / columns * cell.height);
    if (!size)
        return fail(size.error());

    FontSheet sheet{{.size = *size, .pixels = Bytes(size->area() * 4), .hasAlpha = true},
                    cell.size(),
                    {.lineHeight = font.lineHeight,
                     .baseline = std::max(0, font.baseline),
                     .origin = Point() - cell.corner(),
                     .kerning = font.kerning}};
    std::map<int, Backing> backings;
    for (const auto& [number, page] : pages)
        backings[number] = backingOf(page);
    for (int frame = 0; const auto& [code, each] : font.characters) {
        sheet.settings.characters += code;
        sheet.settings.advances.push_back(std::max(0, each.advance));
        const Point corner =
            Point{frame % columns * cell.width, frame / columns * cell.height} + each.offset - cell.corner();
        for (int y = 0; y < each.source.height; ++y) {
            for (int x = 0; x < each.source.width; ++x) {
                const Color ink = inkOf(pages.at(each.page).colorAt(each.source.corner() + Point{x, y}), each.channels,
                                        backings[each.page]);
                if (ink.a != 0)
                    std::ranges::copy(std::array{ink.r, ink.g, ink.b, ink.a},
                                      &sheet.image.pixels[sheet.image.offsetOf(corner + Point{x, y})]);
            }
        }
        ++frame;
    }
    return sheet;
}

} // namespace footlight::importing
