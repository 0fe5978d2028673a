#pragma once

#include "editor/formats/artwork.h"
#include "engine/base/byte_writer.h"
#include "engine/image/pixels.h"
#include "tests/support/test.h"

#include <zlib.h>

/// Small pictures and Aseprite files, made to order.
namespace footlight::specimen {

inline constexpr Color pink = Color::fromRgb(0xff00ff);
inline constexpr Color red = Color::fromRgb(0xc81e28);
inline constexpr Color green = Color::fromRgb(0x28b43c);
inline constexpr Color blue = Color::fromRgb(0x1e3cdc);

/// Each digit is an index, and a slash ends a row.
inline Image picture(std::string_view rows, Palette palette = {pink, red, green, blue}) {
    Image image{
        {static_cast<int>(std::min(rows.find('/'), rows.size())), static_cast<int>(std::ranges::count(rows, '/') + 1)},
        std::move(palette)};
    for (const char digit : rows) {
        if (digit != '/')
            image.pixels.push_back(digit - '0');
    }
    image.hasAlpha = usesAlpha(image);
    return image;
}

/// Red, green, blue and pink as their initials, clear as a dot, and all else as a question mark.
inline QString looks(const Image& image) {
    QString text;
    for (int y = 0; y < image.size.height; ++y) {
        text += y > 0 ? "/" : "";
        for (int x = 0; x < image.size.width; ++x) {
            const Color c = image.colorAt({x, y});
            text += c.a == 0 ? '.' : c == red ? 'r' : c == green ? 'g' : c == blue ? 'b' : c == pink ? 'p' : '?';
        }
    }
    return text;
}

/// An indexed Aseprite file with the palette pink (clear), red, green, blue.
class Ase {
public:
    struct Layer {
        int flags = 1;
        int kind = 0;
        int depth = 0;
        int mode = 0;
        int opacity = 255;
    };

    explicit Ase(Size size, int flags = 1) : size_(size), flags_(flags) {
        frame();
        ByteWriter out = chunk(0x0004).u16(1).u8(0).u8(4);
        for (const Color color : {pink, red, green, blue})
            out.u8(color.r).u8(color.g).u8(color.b);
    }

    Ase& frame(int milliseconds = 100) {
        frames_.push_back({milliseconds, {}});
        return *this;
    }
    Ase& layer(Layer l) {
        chunk(0x2004).u16(l.flags).u16(l.kind).u16(l.depth).zeros(4).u16(l.mode).u8(l.opacity).zeros(9);
        return *this;
    }
    Ase& cel(int layer, std::string_view rows, Point corner = {}, int zIndex = 0) {
        const Image image = picture(rows);
        celHead(layer, 2, corner, zIndex).u16(image.size.width).u16(image.size.height).bytes(packed(image.pixels));
        return *this;
    }
    Ase& link(int layer, int frame) {
        celHead(layer, 1, {}, 0).u16(frame);
        return *this;
    }
    Ase& tileset(Size tile, std::string_view rows) {
        const Image image = picture(rows);
        const Bytes data = packed(image.pixels);
        ByteWriter out = chunk(0x2023).u32(0).u32(6).u32(image.size.height / tile.height);
        out.u16(tile.width).u16(tile.height).zeros(18).u32(data.size()).bytes(data);
        return *this;
    }
    /// One row of cells. 0x100, 0x200 and 0x400 flip across, down and diagonally.
    Ase& tiles(int layer, const std::vector<int>& cells) {
        Bytes data;
        for (const int cell : cells)
            ByteWriter(data).u32(cell);
        ByteWriter out = celHead(layer, 3, {}, 0).u16(cells.size()).u16(1).u16(32);
        out.u32(0xFF).u32(0x100).u32(0x200).u32(0x400).zeros(10).bytes(packed(data));
        return *this;
    }
    Ase& tag(std::string_view name, int from, int to, int direction = 0, int repeats = 0) {
        chunk(0x2018)
            .u16(1)
            .zeros(8)
            .u16(from)
            .u16(to)
            .u8(direction)
            .u16(repeats)
            .zeros(10)
            .u16(name.size())
            .text(name);
        return *this;
    }

    /// With a centre, one pixel inside, and a pivot.
    Ase& slice(std::string_view name, Rect bounds, Point pivot) {
        ByteWriter out = chunk(0x2022).u32(1).u32(3).u32(0).u16(name.size()).text(name).u32(0);
        out.u32(bounds.x).u32(bounds.y).u32(bounds.width).u32(bounds.height);
        out.u32(1).u32(0).u32(1).u32(1).u32(pivot.x).u32(pivot.y);
        return *this;
    }
    /// User data for what came last.
    Ase& note(std::string_view text) {
        chunk(0x2020).u32(1).u16(text.size()).text(text);
        return *this;
    }
    Ase& profile(std::string_view icc) {
        chunk(0x2007).u16(2).zeros(14).u32(icc.size()).text(icc);
        return *this;
    }

    Bytes bytes() const {
        Bytes file;
        ByteWriter out(file);
        out.u32(0).u16(0xA5E0).u16(frames_.size()).u16(size_.width).u16(size_.height).u16(8).u32(flags_).zeros(110);
        for (const auto& [milliseconds, chunks] : frames_) {
            Bytes body;
            for (const Bytes& chunk : chunks)
                ByteWriter(body).u32(4 + chunk.size()).bytes(chunk);
            out.u32(16 + body.size()).u16(0xF1FA).u16(chunks.size()).u16(milliseconds).zeros(6).bytes(body);
        }
        return file;
    }
    importing::Artwork read() const { return test::valueOf(importing::readArtwork(bytes())); }

private:
    static Bytes packed(const Bytes& data) {
        uLongf size = compressBound(data.size());
        Bytes result(size);
        compress(result.data(), &size, data.data(), data.size());
        result.resize(size);
        return result;
    }
    ByteWriter chunk(int kind) { return ByteWriter(frames_.back().second.emplace_back()).u16(kind); }
    ByteWriter celHead(int layer, int kind, Point corner, int zIndex) {
        return chunk(0x2005).u16(layer).u16(corner.x).u16(corner.y).u8(255).u16(kind).u16(zIndex).zeros(5);
    }

    Size size_;
    int flags_;
    std::vector<std::pair<int, std::vector<Bytes>>> frames_;
};

} // namespace footlight::specimen
