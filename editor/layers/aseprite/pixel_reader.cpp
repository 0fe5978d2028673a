#include "editor/layers/aseprite/pixel_reader.h"

#include "engine/base/limits.h"

#include <cstring>
#include <zlib.h>

namespace footlight::aseprite {
namespace {

using layers::SharedCelImage;

Size readSize(ByteReader& in) {
    return {in.u16(), in.u16()};
}

/// Which bits of a tilemap's cell say what.
struct TileMasks {
    std::uint32_t tile = 0;
    std::uint32_t flipX = 0;
    std::uint32_t flipY = 0;
    std::uint32_t transpose = 0;
};

void drawTile(const layers::Tileset& tileset, std::uint32_t cell, TileMasks masks, Image& target, Point corner) {
    const auto [width, height] = tileset.tile;
    const std::size_t step = target.bytesPerPixel();
    const std::size_t tile = cell & masks.tile;
    if (tile >= tileset.pixels->size() / (tileset.tile.area() * step))
        return;
    for (int row = 0; row < height; ++row) {
        for (int column = 0; column < width; ++column) {
            int x = cell & masks.flipX ? width - 1 - column : column;
            int y = cell & masks.flipY ? height - 1 - row : row;
            if (cell & masks.transpose)
                std::swap(x, y);
            if (x < width && y < height)
                std::memcpy(&target.pixels[target.offsetOf(corner + Point{column, row})],
                            &(*tileset.pixels)[((tile * height + y) * width + x) * step], step);
        }
    }
}

} // namespace

tl::unexpected<Diagnostic> damaged(const Message& what) {
    return fail("the Aseprite file is damaged: %1"_msg(what));
}

tl::unexpected<Diagnostic> tooNew() {
    return fail("the file uses a feature of a newer Aseprite; export it from there as PNG or GIF"_msg);
}

Result<SharedCelImage> PixelReader::readCel(ByteReader& in, Point corner, bool isPacked) {
    const Rect area = Rect::at(corner, readSize(in));
    const std::size_t bytes = area.size().area() * bytesPerPixel_;
    if (isPacked)
        return unpack(in.rest(), bytes).map([&](Bytes pixels) { return celImageOf(widened(std::move(pixels)), area); });
    const ByteView pixels = in.take(bytes);
    return celImageOf(widened(Bytes(pixels.begin(), pixels.end())), in.cutShort() ? Rect() : area);
}

Result<SharedCelImage> PixelReader::readTilemap(ByteReader& in, Point corner, const layers::Tileset* tileset) {
    const Size cells = readSize(in);
    if (in.u16() != 32)
        return tooNew();
    const TileMasks masks{in.u32(), in.u32(), in.u32(), in.u32()};
    in.skip(10);
    if (!tileset || !tileset->pixels)
        return fail("a tilemap layer uses a tileset that is not in the file"_msg);
    const bool indexed = bytesPerPixel_ == 1;
    const Size tile = tileset->tile;
    const Result<Bytes> map = charge(1.0 * cells.area() * tile.area() * (indexed ? 1 : sizeof(Color))).and_then([&] {
        return unpack(in.rest(), 4.0 * cells.area());
    });
    if (!map)
        return fail(map.error());
    Image image{cells.empty() ? Size() : Size{cells.width * tile.width, cells.height * tile.height},
                Palette(indexed ? 1 : 0)};
    image.pixels.assign(image.size.area() * image.bytesPerPixel(), indexed ? clearIndex_ : 0);
    ByteReader cell(*map);
    for (int y = 0; y < image.size.height; y += tile.height) {
        for (int x = 0; x < image.size.width; x += tile.width)
            drawTile(*tileset, cell.u32(), masks, image, {x, y});
    }
    return celImageOf(std::move(image.pixels), Rect::at(corner, image.size));
}

Result<layers::Tileset> PixelReader::readTileset(ByteReader& in) {
    constexpr int linked = 1;
    constexpr int embedded = 2;
    const ByteView whole = in.rest();
    layers::Tileset tileset{in.u32()};
    const std::uint32_t flags = in.u32();
    const std::uint32_t count = in.u32();
    tileset.tile = readSize(in);
    in.skip(16);
    in.skip(in.u16());
    in.skip(flags & linked ? 8 : 0);
    tileset.head.assign(whole.begin(), whole.end() - in.remaining());
    if (!(flags & embedded))
        return tileset;
    if (tileset.tile.empty())
        return damaged("its tiles have no size"_msg);
    return unpack(in.take(in.u32()), 1.0 * tileset.tile.area() * count * bytesPerPixel_).map([&](Bytes pixels) {
        tileset.pixels = share(widened(std::move(pixels)));
        return std::move(tileset);
    });
}

Result<> PixelReader::charge(double bytes) {
    unpacked_ += bytes;
    if (unpacked_ > limits::packageBytes)
        return fail("the layers unpack to more than the limit of %1 MiB"_msg(limits::packageBytes >> 20));
    return {};
}

Result<Bytes> PixelReader::unpack(ByteView packed, double bytes) {
    constexpr double bestPacking = 1032;
    if (const Result<> allowed = charge(bytesPerPixel_ == 2 ? 2 * bytes : bytes); !allowed)
        return fail(allowed.error());
    Bytes data(bytes <= bestPacking * packed.size() ? static_cast<std::size_t>(bytes) : 0);
    uLongf got = data.size();
    if (bytes > 0 && (uncompress(data.data(), &got, packed.data(), packed.size()) != Z_OK || got != bytes))
        return damaged("some of its pixels cannot be unpacked"_msg);
    return data;
}

Bytes PixelReader::widened(Bytes pixels) const {
    if (bytesPerPixel_ != 2)
        return pixels;
    Bytes colors;
    colors.reserve(2 * pixels.size());
    for (std::size_t at = 0; at + 1 < pixels.size(); at += 2)
        colors.insert(colors.end(), {pixels[at], pixels[at], pixels[at], pixels[at + 1]});
    return colors;
}

SharedCelImage PixelReader::celImageOf(Bytes pixels, Rect area) {
    lastArea_ = area;
    const Image image{area.size(), Palette(bytesPerPixel_ == 1 ? 1 : 0), std::move(pixels)};
    return layers::CelImage::painted(nullptr, image, Rect::at({}, area.size()), area.corner(), clearIndex_);
}

} // namespace footlight::aseprite
