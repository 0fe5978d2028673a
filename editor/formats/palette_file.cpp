#include "editor/formats/palette_file.h"

#include "editor/formats/swatch_files.h"
#include "engine/base/byte_reader.h"
#include "engine/base/byte_writer.h"
#include "engine/base/strings.h"

#include <charconv>

namespace footlight::importing {
namespace {

constexpr std::size_t mostColors = UINT16_MAX;
constexpr std::size_t tableBytes = 3 * fullPalette;
constexpr std::string_view gimpMark = "GIMP Palette";
constexpr std::string_view gimpAlphaMark = "Channels: RGBA";
constexpr std::string_view jascMark = "JASC-PAL";

bool beginsWith(std::string_view line, std::string_view word) {
    return foldCase(line.substr(0, word.size())) == foldCase(word);
}

/// Gives the lines that are not blank, however they end.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    /// Empty at the end.
    std::string_view next() {
        while (!rest_.empty()) {
            const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
            const std::string_view line = trimmed(rest_.substr(0, end));
            rest_.remove_prefix(end);
            rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : rest_.empty() ? 0 : 1);
            ++number_;
            if (!line.empty())
                return line;
        }
        return {};
    }
    tl::unexpected<Diagnostic> refuse(Message why) const {
        return fail(Diagnostic{std::move(why), {.line = number_, .column = 1}});
    }

private:
    std::string_view rest_;
    int number_ = 0;
};

std::optional<int> takeNumber(std::string_view& text) {
    text = trimmed(text);
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    text.remove_prefix(end - text.data());
    return error == std::errc() ? std::optional(value) : std::nullopt;
}

std::optional<Color> decimalColor(std::string_view line, bool withAlpha) {
    Color color;
    for (std::uint8_t* channel : {&color.r, &color.g, &color.b, &color.a}) {
        if (channel == &color.a && (!withAlpha || line.empty()))
            break;
        const std::optional<int> value = takeNumber(line);
        if (!value || *value < 0 || *value > 255)
            return std::nullopt;
        *channel = *value;
    }
    return color;
}

/// `skips` says which lines hold no colour.
template <typename Skips, typename Parse>
Result<Palette> readColorLines(Lines& lines, Phrase expected, Skips skips, Parse parse) {
    Palette palette;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (skips(line))
            continue;
        const std::optional<Color> color = parse(line);
        if (!color)
            return lines.refuse(expected);
        if (palette.size() == mostColors)
            return lines.refuse("a palette file has at most %1 colours"_msg(mostColors));
        palette.push_back(*color);
    }
    return palette;
}

constexpr Phrase expectedDecimals = "expected red, green and blue, each from 0 to 255"_msg;

Result<Palette> readGimp(Lines lines) {
    lines.next();
    bool withAlpha = false;
    const auto skips = [&](std::string_view line) {
        withAlpha |= beginsWith(line, gimpAlphaMark);
        return line.starts_with('#') || beginsWith(line, "Name:") || beginsWith(line, "Columns:") ||
               beginsWith(line, "Channels:");
    };
    return readColorLines(lines, expectedDecimals, skips,
                          [&](std::string_view line) { return decimalColor(line, withAlpha); });
}

Result<Palette> readJasc(Lines lines) {
    lines.next();
    lines.next();
    std::string_view countLine = lines.next();
    const std::optional<int> count = takeNumber(countLine);
    if (!count)
        return lines.refuse("expected the number of colours"_msg);
    const auto endsDosFile = [](std::string_view line) { return line == "\x1A"; };
    Result<Palette> palette = readColorLines(lines, expectedDecimals, endsDosFile,
                                             [](std::string_view line) { return decimalColor(line, true); });
    if (palette && std::ssize(*palette) < *count)
        return fail("the palette is cut short: it has %1 of %2 colours"_msg(palette->size(), *count));
    return palette;
}

Result<Palette> readHex(Lines lines) {
    return readColorLines(
        lines, "expected a colour as rrggbb"_msg, [](std::string_view line) { return line.starts_with(';'); },
        [](std::string_view line) { return parseColor((line.starts_with('#') ? "" : "#") + std::string(line)); });
}

/// Paint.NET has the alpha first.
Result<Palette> readPaintNet(Lines lines) {
    const auto parse = [](std::string_view line) -> std::optional<Color> {
        std::uint32_t argb = 0;
        line = trimmed(line.substr(0, line.find(';')));
        const std::string digits(line);
        if ((digits.size() != 8 && digits.size() != 6) ||
            std::from_chars(digits.data(), digits.data() + digits.size(), argb, 16).ptr !=
                digits.data() + digits.size())
            return std::nullopt;
        Color color = Color::fromRgb(argb);
        color.a = digits.size() == 8 ? argb >> 24 : 255;
        return color;
    };
    return readColorLines(
        lines, "expected a colour as aarrggbb"_msg, [](std::string_view line) { return line.starts_with(';'); }, parse);
}

Result<Palette> readRiff(ByteView file) {
    ByteReader in(file);
    in.skip(12);
    while (!in.cutShort() && in.text(4) != "data")
        in.skip((in.u32() + std::size_t{1}) / 2 * 2);
    in.skip(6);
    Palette palette(in.u16());
    for (Color& color : palette) {
        color = {in.u8(), in.u8(), in.u8()};
        in.skip(1);
    }
    return in.cutShort() ? fail("the palette is cut short"_msg) : Result<Palette>(palette);
}

/// 256 colours, and perhaps how many of them count and which is clear.
Result<Palette> readTable(ByteView file, bool mayBeVga) {
    ByteReader in(file);
    const bool sixBits = mayBeVga && std::ranges::max(file.first(tableBytes)) < 64;
    const auto channel = [&] {
        const int value = in.u8();
        return static_cast<std::uint8_t>(sixBits ? value << 2 | value >> 4 : value);
    };
    Palette palette(fullPalette);
    for (Color& color : palette)
        color = {channel(), channel(), channel()};
    if (in.remaining() == 0)
        return palette;
    const ByteView end = in.rest();
    if (const std::size_t count = end[0] << 8 | end[1]; count > 0 && count < fullPalette)
        palette.resize(count);
    if (const std::size_t clear = end[2] << 8 | end[3]; clear < palette.size())
        palette[clear].a = 0;
    return palette;
}

Result<Palette> readAnyPalette(ByteView file, std::string_view extension) {
    std::string_view text = asText(file);
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    const std::string_view first = Lines(text).next();
    if (isSwatchExchange(file))
        return readSwatchExchange(file);
    if (extension == ".aco")
        return readColorSwatches(file);
    if (beginsWith(first, gimpMark))
        return readGimp(Lines(text));
    if (beginsWith(first, jascMark))
        return readJasc(Lines(text));
    if (text.starts_with("RIFF") && text.size() >= 12 && text.substr(8, 4) == "PAL ")
        return readRiff(file);
    // Only a binary .pal or .act may hold zeros, and UTF-16 that happens to be as long must not pass for one.
    const bool isWideJasc = text.substr(0, 10).find(std::string_view("J\0A\0S\0C", 7)) != std::string_view::npos;
    const bool isWide = std::ranges::count(text | std::views::take(6) | std::views::drop(2), '\0') == 2;
    if (isWideJasc || (isWide && (extension == ".gpl" || extension == ".hex" || extension == ".txt")))
        return fail("the file is UTF-16; save it as UTF-8"_msg);
    if (extension == ".hex")
        return readHex(Lines(text));
    if (extension == ".txt")
        return readPaintNet(Lines(text));
    if (extension != ".gpl" && (file.size() == tableBytes || file.size() == tableBytes + 4))
        return readTable(file, extension == ".pal");
    return fail("this is not a GIMP, JASC, RIFF or Adobe palette"_msg);
}

bool hasAlpha(const Palette& palette) {
    return std::ranges::any_of(palette, [](Color color) { return color.a < 255; });
}

tl::unexpected<Diagnostic> cannotHoldAlpha() {
    return fail("this kind of palette file cannot hold the colours' transparency; use .gpl"_msg);
}

Result<Bytes> encodeTable(const Palette& palette) {
    constexpr std::size_t noneClear = 0xFFFF;
    if (palette.size() > fullPalette)
        return fail("an .act file holds at most 256 colours, and there are %1"_msg(palette.size()));
    Bytes file;
    ByteWriter out(file);
    std::size_t clear = noneClear;
    for (const Color color : palette) {
        if (color.a < 255 && (color.a > 0 || clear != noneClear))
            return cannotHoldAlpha();
        if (color.a == 0)
            clear = file.size() / 3;
        out.u8(color.r).u8(color.g).u8(color.b);
    }
    file.resize(tableBytes);
    out.u8(palette.size() >> 8).u8(palette.size()).u8(clear >> 8).u8(clear);
    return file;
}

std::string decimals(Color color) {
    return std::to_string(color.r) + ' ' + std::to_string(color.g) + ' ' + std::to_string(color.b);
}

} // namespace

Result<Palette> readPalette(ByteView file, std::string_view extension) {
    Result<Palette> palette = readAnyPalette(file, extension);
    return palette && palette->empty() ? fail("the palette has no colours"_msg) : palette;
}

Result<Bytes> encodePalette(const Palette& palette, std::string_view extension) {
    const bool withAlpha = hasAlpha(palette);
    std::string text;
    if (extension == ".act")
        return encodeTable(palette);
    if (extension == ".gpl") {
        text.append(gimpMark).append("\n").append(withAlpha ? std::string(gimpAlphaMark) + "\n#\n" : "#\n");
        for (const Color color : palette)
            text += decimals(color) + (withAlpha ? ' ' + std::to_string(color.a) : "") + '\t' + toHex(color).substr(1) +
                    '\n';
    } else if (extension == ".txt") {
        text = "; paint.net Palette File\r\n";
        for (const Color color : palette)
            text += toHex({color.a}).substr(1, 2) + toHex(color).substr(1) + "\r\n";
    } else if (extension != ".pal" && extension != ".hex" && extension != ".ase" && extension != ".aco") {
        return fail("a palette can be written as .gpl, .pal, .act, .ase, .aco, .txt or .hex"_msg);
    } else if (withAlpha) {
        return cannotHoldAlpha();
    } else if (extension == ".ase" || extension == ".aco") {
        return extension == ".ase" ? encodeSwatchExchange(palette) : encodeColorSwatches(palette);
    } else if (extension == ".pal") {
        text.append(jascMark).append("\r\n0100\r\n").append(std::to_string(palette.size())).append("\r\n");
        for (const Color color : palette)
            text += decimals(color) + "\r\n";
    } else {
        for (const Color color : palette)
            text += toHex(color).substr(1) + '\n';
    }
    return Bytes(text.begin(), text.end());
}

Result<Bytes> encodeRiffPalette(const Palette& palette) {
    constexpr int version = 0x300;
    if (hasAlpha(palette))
        return cannotHoldAlpha();
    const std::size_t dataBytes = 4 + 4 * palette.size();
    Bytes file;
    ByteWriter out(file);
    out.text("RIFF").u32(12 + dataBytes).text("PAL data").u32(dataBytes).u16(version).u16(palette.size());
    for (const Color color : palette)
        out.u8(color.r).u8(color.g).u8(color.b).u8(0);
    return file;
}

Result<Palette> fittingAnImage(Palette palette) {
    if (palette.size() > fullPalette)
        return fail("a picture's palette holds 256 colours, and there are %1"_msg(palette.size()));
    return palette;
}

Result<Palette> paletteOf(const Artwork& artwork) {
    if (!artwork.swatches.empty())
        return artwork.swatches;
    if (const std::optional<Image> indexed = toIndexed(artwork.frames[0]))
        return indexed->palette;
    return fail("the picture has no palette, and more than 256 colours"_msg);
}

std::optional<Image> toIndexed(const Image& image) {
    if (image.indexed())
        return image;
    Image result{.size = image.size, .hasAlpha = image.hasAlpha};
    result.pixels.reserve(image.size.area());
    std::unordered_map<std::uint32_t, std::size_t> known;
    for (std::size_t at = 0; at < image.pixels.size(); at += sizeof(Color)) {
        const Color color{image.pixels[at], image.pixels[at + 1], image.pixels[at + 2], image.pixels[at + 3]};
        const auto [entry, added] = known.try_emplace(color.a == 0 ? 0 : color.rgb() << 8 | color.a, known.size());
        if (known.size() > fullPalette)
            return std::nullopt;
        if (added)
            result.palette.push_back(color);
        result.pixels.push_back(entry->second);
    }
    return result;
}

} // namespace footlight::importing
