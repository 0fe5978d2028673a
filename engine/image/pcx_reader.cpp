#include "engine/base/byte_reader.h"
#include "engine/image/pcx.h"
#include "engine/image/pixels.h"

#include <array>
#include <cstring>

namespace footlight::pcx {
namespace {

constexpr std::uint32_t dcxSignature = 987654321;
constexpr std::size_t dcxPages = 1024;
constexpr std::size_t paletteBytes = 768;

/// Gives the rows one at a time, all planes together. A run may reach into the next plane or row.
class Rows {
public:
    Rows(const Header& header, ByteView data)
        : data_(data), compressed_(header.compressed), size_(header.planes * header.planeBytes),
          buffer_(size_ + longestRun + shortRun) {}

    /// Empty if the file ends first.
    ByteView next() {
        if (!compressed_)
            return data_.take(size_);
        std::memmove(buffer_.data(), &buffer_[size_], spilled_);
        const ByteView rest = data_.rest();
        const std::uint8_t* in = rest.data();
        const std::uint8_t* const inEnd = in + rest.size();
        std::uint8_t* out = &buffer_[spilled_];
        const std::uint8_t* const outEnd = &buffer_[size_];

        // Runs and single pixels alternate at random, so this does not branch on them: every byte is stored
        // as if it were a short run, and only the distance moved on differs.
        std::size_t state = betweenRuns;
        for (; out < outEnd && in != inEnd; ++in) {
            const std::size_t isPixel = *in < runMark;
            const std::size_t afterCount = 0 - (state >> 7);
            const std::size_t length = (state & longestRun & afterCount) | (isPixel & ~afterCount);
            state = *in & (isPixel - 1) & ~afterCount;
            const std::uint8_t value = *in;
            std::memcpy(out, shortRuns[value].data(), shortRun);
            if (length > shortRun) [[unlikely]]
                std::memset(out, value, longestRun + 1);
            out += length;
        }
        data_.skip(in - rest.data());
        if (out < outEnd)
            return {};
        spilled_ = out - outEnd;
        return {buffer_.data(), size_};
    }

    ByteView rest() const { return data_.rest(); }

private:
    static constexpr std::size_t betweenRuns = 0;
    static constexpr std::size_t shortRun = 16;
    static constexpr auto shortRuns = [] {
        std::array<std::array<std::uint8_t, shortRun>, 256> runs{};
        for (std::size_t value = 0; value < runs.size(); ++value)
            runs[value].fill(static_cast<std::uint8_t>(value));
        return runs;
    }();

    ByteReader data_;
    bool compressed_;
    std::size_t size_;
    Bytes buffer_;
    std::size_t spilled_ = 0;
};

void appendRow(const Header& header, ByteView row, Bytes& pixels) {
    const std::size_t width = header.size.width;
    if (header.depth() == 8) {
        pixels.insert(pixels.end(), row.begin(), row.begin() + width);
        return;
    }
    if (header.depth() < 8) {
        pixels.resize(pixels.size() + width);
        for (int plane = 0; plane < header.planes; ++plane)
            unpackBits(row.subspan(plane * header.planeBytes), header.bits, std::span(pixels).last(width),
                       plane * header.bits);
        return;
    }
    pixels.resize(pixels.size() + width * sizeof(Color), 255);
    std::uint8_t* out = std::span(pixels).last(width * sizeof(Color)).data();
    const int step = header.bits / 8;
    for (int channel = 0; channel < header.depth() / 8; ++channel) {
        // Colours that share one plane come blue first.
        const int packedAt = channel < 3 ? 2 - channel : channel;
        const std::uint8_t* in = &row[header.planes == 1 ? packedAt : channel * header.planeBytes];
        for (std::size_t x = 0; x < width; ++x)
            out[x * sizeof(Color) + channel] = in[x * step];
    }
}

/// The palette belongs at the very end, but some programs pad the file after it, or leave out its mark.
Result<Palette> trailingPalette(ByteView tail) {
    const auto isPadding = [](std::uint8_t byte) { return byte == 0 || byte == 0x1A; };
    const bool room = tail.size() > paletteBytes;
    ByteView colors;
    if (room && (tail.size() == paletteBytes + 1 || tail.last(paletteBytes + 1)[0] == paletteMark))
        colors = tail.last(paletteBytes);
    else if (room && tail[0] == paletteMark)
        colors = tail.subspan(1, paletteBytes);
    else if (tail.size() == paletteBytes && tail[0] != paletteMark)
        colors = tail;
    else if (!std::ranges::all_of(tail, isPadding))
        return fail("the PCX file's palette is damaged or cut short"_msg);

    Palette palette;
    for (std::size_t i = 0; i < 256; ++i)
        palette.push_back(colors.empty() ? Color::fromRgb(i * 0x010101)
                                         : Color{colors[3 * i], colors[3 * i + 1], colors[3 * i + 2]});
    return palette;
}

bool isKnownLayout(int bits, int planes) {
    switch (bits) {
    case 1: return planes >= 1 && planes <= 4;
    case 2: return planes == 1 || planes == 2;
    case 8: return planes == 1 || planes == 3 || planes == 4;
    case 4:
    case 24:
    case 32: return planes == 1;
    default: return false;
    }
}

} // namespace

bool isPcx(ByteView start) {
    return start.size() >= 3 && start[0] == signature && start[1] <= 5 && start[2] <= 1;
}

Result<Header> readHeader(ByteView start) {
    ByteReader reader(start);
    Header header;
    reader.skip(1);
    header.version = reader.u8();
    header.compressed = reader.u8();
    header.bits = reader.u8();
    const int left = reader.u16();
    const int top = reader.u16();
    const int right = reader.u16();
    const int bottom = reader.u16();
    header.resolution = {reader.u16(), reader.u16()};
    header.colors = reader.take(48);
    reader.skip(1);
    header.planes = reader.u8();
    header.planeBytes = reader.u16();
    header.paletteInfo = reader.u16();

    if (!isPcx(start) || start.size() < headerBytes)
        return fail("the PCX file's header is damaged or cut short"_msg);
    const auto size = checkedImageSize(right - left + 1, bottom - top + 1);
    if (!size)
        return fail(size.error());
    header.size = *size;
    if (!isKnownLayout(header.bits, header.planes))
        return fail("there is no kind of PCX with %1 bits in %2 planes"_msg(header.bits, header.planes));
    if (header.planeBytes * 8 < header.size.width * header.bits)
        return fail("the PCX file's rows of %1 bytes cannot hold %2 pixels"_msg(header.planeBytes, header.size.width));
    return header;
}

Result<Image> decode(ByteView file) {
    const auto header = readHeader(file);
    if (!header)
        return fail(header.error());
    Image image{header->size};
    image.hasAlpha = header->depth() == 32;

    // A file that claims more than it can hold gets no more memory than it could fill.
    const std::size_t mostPixels = std::min<long long>(image.size.area(), std::ssize(file) * 256LL);
    image.pixels.reserve(mostPixels * (header->depth() > 8 ? sizeof(Color) : 1));
    Rows rows(*header, file.subspan(headerBytes));
    for (int y = 0; y < image.size.height; ++y) {
        const ByteView row = rows.next();
        if (row.empty())
            return fail(
                "the PCX file is cut short at byte %1, in row %2 of %3"_msg(file.size(), y + 1, image.size.height));
        appendRow(*header, row, image.pixels);
    }

    if (header->depth() < 8) {
        image.palette = headerPalette(*header);
    } else if (header->depth() == 8) {
        auto palette = trailingPalette(rows.rest());
        if (!palette)
            return fail(palette.error());
        image.palette = std::move(*palette);
    }
    return image;
}

bool isDcx(ByteView start) {
    return ByteReader(start).u32() == dcxSignature;
}

Result<std::vector<Image>> decodeDcx(ByteView file) {
    ByteReader table(file);
    table.skip(4);
    std::vector<std::size_t> starts;
    for (std::size_t start = table.u32(); start != 0 && starts.size() < dcxPages; start = table.u32())
        starts.push_back(start);
    if (starts.empty() || table.cutShort() || std::ranges::max(starts) >= file.size())
        return fail("the DCX file's list of pages is damaged or cut short"_msg);

    std::vector<Image> pages;
    long long width = 0;
    int height = 0;
    for (const std::size_t start : starts) {
        std::size_t end = file.size();
        for (const std::size_t other : starts)
            end = other > start ? std::min(end, other) : end;
        const ByteView content = file.subspan(start, end - start);
        auto page = readHeader(content)
                        .and_then([&](const Header& header) {
                            width += header.size.width;
                            height = std::max(height, header.size.height);
                            return checkedImageSize(width, height);
                        })
                        .and_then([&](Size) { return decode(content); });
        if (!page)
            return fail(Diagnostic{"page %1 cannot be read"_msg(pages.size() + 1)}.because(page.error()));
        pages.push_back(std::move(*page));
    }
    return pages;
}

} // namespace footlight::pcx
