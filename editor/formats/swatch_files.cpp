#include "editor/formats/swatch_files.h"

#include "editor/formats/big_endian.h"

#include <array>
#include <bit>

namespace footlight::importing {
namespace {

constexpr int colorBlock = 1;
enum class Space { Rgb = 0, Hsb = 1, Cmyk = 2, Lab = 7, Grey = 8 };

/// Each runs from 0 to 1.
Color fromRgb(double r, double g, double b) {
    const auto byte = [](double share) {
        return static_cast<std::uint8_t>(std::clamp(toPixel(share * 255 + 0.5), 0, 255));
    };
    return {byte(r), byte(g), byte(b)};
}

Color fromInks(double c, double m, double y, double k) {
    return fromRgb((1 - c) * (1 - k), (1 - m) * (1 - k), (1 - y) * (1 - k));
}

Color fromHsb(double hue, double saturation, double brightness) {
    const auto channel = [&](double offset) {
        const double sector = std::fmod(offset + 6 * hue, 6);
        return brightness * (1 - saturation * std::clamp(std::min(sector, 4 - sector), 0.0, 1.0));
    };
    return fromRgb(channel(5), channel(3), channel(1));
}

/// Under the D50 white that Adobe uses. Lightness runs to 100.
Color fromLab(double lightness, double a, double b) {
    const auto cubed = [](double t) { return t > 6.0 / 29 ? t * t * t : (t - 4.0 / 29) * 108 / 841; };
    const auto encoded = [](double linear) {
        return linear > 0.0031308 ? 1.055 * std::pow(linear, 1 / 2.4) - 0.055 : 12.92 * linear;
    };
    const double middle = (lightness + 16) / 116;
    const double x = 0.96422 * cubed(middle + a / 500);
    const double y = cubed(middle);
    const double z = 0.82521 * cubed(middle - b / 200);
    return fromRgb(encoded(3.1338561 * x - 1.6168667 * y - 0.4906146 * z),
                   encoded(-0.9787684 * x + 1.9161415 * y + 0.0334540 * z),
                   encoded(0.0719453 * x - 0.2289914 * y + 1.4052427 * z));
}

tl::unexpected<Diagnostic> cutShort() {
    return fail("the palette is cut short"_msg);
}

tl::unexpected<Diagnostic> unknownSpace(std::size_t swatch) {
    return fail("colour %1 is of a kind that only Adobe's programs know; convert it to RGB there"_msg(swatch + 1));
}

} // namespace

bool isSwatchExchange(ByteView start) {
    return asText(start).starts_with("ASEF");
}

Result<Palette> readSwatchExchange(ByteView file) {
    ByteReader in(file);
    in.skip(8);
    Palette palette;
    for (std::uint32_t left = bigEndian(in, 4); left > 0 && !in.cutShort(); --left) {
        const bool isColor = bigEndian(in, 2) == colorBlock;
        ByteReader block(in.take(bigEndian(in, 4)));
        if (!isColor)
            continue;
        block.skip(std::size_t{2} * bigEndian(block, 2));
        const std::string_view model = block.text(4);
        std::array<double, 4> v{};
        for (std::size_t i = 0; i < (model == "CMYK" ? 4U : model == "Gray" ? 1U : 3U); ++i)
            v[i] = std::bit_cast<float>(bigEndian(block, 4));
        if (block.cutShort())
            return cutShort();
        if (model != "RGB " && model != "CMYK" && model != "Gray" && model != "LAB ")
            return unknownSpace(palette.size());
        palette.push_back(model == "RGB "   ? fromRgb(v[0], v[1], v[2])
                          : model == "CMYK" ? fromInks(v[0], v[1], v[2], v[3])
                          : model == "Gray" ? fromRgb(v[0], v[0], v[0])
                                            : fromLab(100 * v[0], v[1], v[2]));
    }
    return in.cutShort() ? cutShort() : Result<Palette>(palette);
}

Result<Palette> readColorSwatches(ByteView file) {
    ByteReader in(file);
    const std::uint32_t version = bigEndian(in, 2);
    if (version != 1 && version != 2)
        return fail("this is not a file of Photoshop's colour swatches"_msg);
    Palette palette;
    for (std::uint32_t left = bigEndian(in, 2); left > 0 && !in.cutShort(); --left) {
        const auto space = static_cast<Space>(bigEndian(in, 2));
        const std::array raw{bigEndian(in, 2), bigEndian(in, 2), bigEndian(in, 2), bigEndian(in, 2)};
        const auto share = [&](int i) { return raw[i] / 65535.0; };
        const auto hundredths = [&](int i) { return static_cast<std::int16_t>(raw[i]) / 100.0; };
        const double grey = 1 - hundredths(0) / 100;
        in.skip(version == 2 ? std::size_t{2} * bigEndian(in, 4) : 0);
        switch (space) {
        case Space::Rgb: palette.push_back(fromRgb(share(0), share(1), share(2))); continue;
        case Space::Hsb: palette.push_back(fromHsb(share(0), share(1), share(2))); continue;
        case Space::Cmyk: palette.push_back(fromInks(1 - share(0), 1 - share(1), 1 - share(2), 1 - share(3))); continue;
        case Space::Lab: palette.push_back(fromLab(hundredths(0), hundredths(1), hundredths(2))); continue;
        case Space::Grey: palette.push_back(fromRgb(grey, grey, grey)); continue;
        }
        return unknownSpace(palette.size());
    }
    return in.cutShort() ? cutShort() : Result<Palette>(palette);
}

Bytes encodeSwatchExchange(const Palette& palette) {
    constexpr int plainColor = 2;
    Bytes file{'A', 'S', 'E', 'F', 0, 1, 0, 0};
    putBigEndian(file, palette.size(), 4);
    for (const Color color : palette) {
        const std::string name = toHex(color) + '\0';
        Bytes block;
        putBigEndian(block, name.size(), 2);
        for (const char letter : name)
            putBigEndian(block, letter, 2);
        block.insert(block.end(), {'R', 'G', 'B', ' '});
        for (const std::uint8_t channel : {color.r, color.g, color.b})
            putBigEndian(block, std::bit_cast<std::uint32_t>(channel / 255.0F), 4);
        putBigEndian(block, plainColor, 2);
        putBigEndian(file, colorBlock, 2);
        putBigEndian(file, block.size(), 4);
        file.insert(file.end(), block.begin(), block.end());
    }
    return file;
}

Bytes encodeColorSwatches(const Palette& palette) {
    Bytes file{0, 1};
    putBigEndian(file, palette.size(), 2);
    for (const Color color : palette)
        file.insert(file.end(), {0, 0, color.r, color.r, color.g, color.g, color.b, color.b, 0, 0});
    return file;
}

} // namespace footlight::importing
