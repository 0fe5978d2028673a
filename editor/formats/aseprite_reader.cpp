#include "editor/formats/aseprite.h"
#include "engine/base/byte_reader.h"
#include "engine/base/limits.h"
#include "engine/image/pixels.h"

#include <zlib.h>

namespace footlight::aseprite {
namespace {

using importing::Artwork;
using importing::Clip;

constexpr std::size_t headerBytes = 128;
constexpr std::uint16_t fileMark = 0xA5E0;
constexpr std::uint16_t frameMark = 0xF1FA;
constexpr std::size_t deepestGroup = 32;
constexpr std::size_t mostSwatches = 65'536;

enum class Chunk : std::uint16_t {
    OldPalette = 0x0004,
    SixBitPalette = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    Tags = 0x2018,
    Palette = 0x2019,
    Tileset = 0x2023
};
enum class CelKind { Raw, Linked, Compressed, Tilemap };
enum class LayerKind { Image, Group, Tilemap };
enum class Direction { Forward, Reverse, PingPong, ReversePingPong };

tl::unexpected<Diagnostic> cutShort() {
    return fail("the Aseprite file is cut short"_msg);
}

tl::unexpected<Diagnostic> damaged(const Message& what) {
    return fail("the Aseprite file is damaged: %1"_msg(what));
}

tl::unexpected<Diagnostic> tooNew() {
    return fail("the file uses a feature of a newer Aseprite; export it from there as PNG or GIF"_msg);
}

Size readSize(ByteReader& in) {
    return {in.u16(), in.u16()};
}

/// A tag that repeats a number of times is written out; each way of a ping-pong counts as one.
std::vector<int> framesOfTag(int from, int to, Direction direction, int repeats) {
    const bool bounces = direction == Direction::PingPong || direction == Direction::ReversePingPong;
    bool backward = direction == Direction::Reverse || direction == Direction::ReversePingPong;
    const int passes = repeats > 0 ? repeats : bounces ? 2 : 1;
    std::vector<int> frames;
    for (int pass = 0; pass < passes && frames.size() <= limits::listItems; ++pass) {
        for (int step = bounces && pass > 0 && from < to ? 1 : 0; step <= to - from; ++step)
            frames.push_back(backward ? to - step : from + step);
        backward ^= bounces;
    }
    if (bounces && repeats == 0)
        frames.pop_back();
    return frames;
}

class Parser {
public:
    Result<Artwork> parse(ByteView bytes) {
        ByteReader in(bytes);
        ByteReader header(in.take(headerBytes));
        if (in.cutShort())
            return cutShort();
        Result<> done = readHeader(header);
        for (int frame = 0; done && frame < frameCount_; ++frame)
            done = readFrame(in);
        return done.and_then([&] { return flatten(file_); }).map([&](std::vector<Image> frames) {
            if (artwork_.clips.empty() && frameCount_ > 1)
                artwork_.clips.push_back(importing::wholeClip(frameCount_, true));
            artwork_.frames = std::move(frames);
            return std::move(artwork_);
        });
    }

private:
    Result<> readHeader(ByteReader& in) {
        in.skip(6);
        frameCount_ = in.u16();
        file_.size = readSize(in);
        const int depth = in.u16();
        const std::uint32_t flags = in.u32();
        usualMilliseconds_ = in.u16();
        in.skip(8);
        file_.clearIndex = in.u8();
        file_.bytesPerPixel = depth / 8;
        layersHaveOpacity_ = flags & 1;
        file_.isolatesGroups = flags & 2;
        if (depth != 8 && depth != 16 && depth != 32)
            return damaged("it has %1 bits to a pixel"_msg(depth));
        if (frameCount_ == 0)
            return damaged("it has no frames"_msg);
        return checkedImageSize(file_.size.width, file_.size.height).and_then([&](Size size) {
            return importing::checkFrameCount(size, frameCount_);
        });
    }

    Result<> readFrame(ByteReader& whole) {
        ByteReader in(whole.take(std::max(whole.u32(), 4U) - 4));
        if (whole.cutShort())
            return cutShort();
        if (in.u16() != frameMark)
            return damaged("frame %1 does not start as a frame should"_msg(file_.frames.size() + 1));
        const std::uint32_t fewChunks = in.u16();
        const int milliseconds = in.u16();
        in.skip(2);
        const std::uint32_t manyChunks = in.u32();
        artwork_.milliseconds.push_back(milliseconds > 0 ? milliseconds : usualMilliseconds_);
        file_.frames.emplace_back();
        for (std::uint32_t left = manyChunks > 0 ? manyChunks : fewChunks; left > 0; --left) {
            ByteReader chunk(in.take(std::max(in.u32(), 4U) - 4));
            Result<> done = readChunk(static_cast<Chunk>(chunk.u16()), chunk);
            if (in.cutShort() || chunk.cutShort())
                return damaged("a part of frame %1 is cut short"_msg(file_.frames.size()));
            if (!done)
                return done;
        }
        if (file_.frames.size() == 1)
            artwork_.swatches = palette_;
        if (file_.bytesPerPixel == 1)
            file_.frames.back().palette.assign(palette_.begin(),
                                               palette_.begin() + std::min<std::size_t>(palette_.size(), 256));
        return {};
    }

    Result<> readChunk(Chunk kind, ByteReader& in) {
        switch (kind) {
        case Chunk::OldPalette:
        case Chunk::SixBitPalette: readOldPalette(in, kind == Chunk::SixBitPalette); break;
        case Chunk::Palette: return readPalette(in);
        case Chunk::Layer: return readLayer(in);
        case Chunk::Cel: return readCel(in);
        case Chunk::Tags: return readTags(in);
        case Chunk::Tileset: return readTileset(in);
        }
        return {};
    }

    void readOldPalette(ByteReader& in, bool sixBits) {
        const auto channel = [&] {
            const int value = in.u8();
            return static_cast<std::uint8_t>(sixBits ? value << 2 | value >> 4 : value);
        };
        std::size_t index = 0;
        for (int packets = hasNewPalette_ ? 0 : in.u16(); packets > 0 && index < 256; --packets) {
            index += in.u8();
            const int count = in.u8();
            const std::size_t end = index + (count == 0 ? 256 : count);
            palette_.resize(std::max(palette_.size(), end));
            for (; index < end; ++index)
                palette_[index] = {channel(), channel(), channel()};
        }
    }

    Result<> readPalette(ByteReader& in) {
        const std::size_t size = in.u32();
        const std::size_t first = in.u32();
        const std::size_t last = in.u32();
        in.skip(8);
        if (size > mostSwatches || last >= size)
            return damaged("its palette has an impossible size"_msg);
        hasNewPalette_ = true;
        palette_.resize(size);
        for (std::size_t index = first; index <= last && !in.cutShort(); ++index) {
            const bool named = in.u16() & 1;
            palette_[index] = {in.u8(), in.u8(), in.u8(), in.u8()};
            if (named)
                in.skip(in.u16());
        }
        return {};
    }

    Result<> readLayer(ByteReader& in) {
        constexpr int visible = 1;
        constexpr int background = 8;
        constexpr int reference = 64;
        const int flags = in.u16();
        const auto kind = static_cast<LayerKind>(in.u16());
        const std::size_t depth = in.u16();
        in.skip(4);
        const auto mode = static_cast<BlendMode>(in.u16());
        const int opacity = in.u8();
        in.skip(3);
        in.skip(in.u16());
        if (kind > LayerKind::Tilemap || mode > BlendMode::Divide)
            return tooNew();
        if (depth > openGroups_.size())
            return damaged("a layer lies in no group"_msg);
        if (depth > deepestGroup || file_.layers.size() > UINT16_MAX)
            return fail("there are too many layers, or groups more than %1 deep"_msg(deepestGroup));
        openGroups_.resize(depth);
        Layer layer{.shown = (flags & (visible | reference)) == visible,
                    .isBackground = (flags & background) != 0,
                    .isGroup = kind == LayerKind::Group,
                    .parent = depth > 0 ? openGroups_.back() : -1,
                    .tileset = kind == LayerKind::Tilemap ? in.u32() : 0};
        layer.shown &= depth == 0 || file_.layers[layer.parent].shown;
        if (!layer.isBackground) {
            layer.mode = mode;
            layer.opacity = layersHaveOpacity_ ? opacity : 255;
        }
        if (layer.isGroup)
            openGroups_.push_back(static_cast<int>(file_.layers.size()));
        file_.layers.push_back(layer);
        return {};
    }

    Result<> readCel(ByteReader& in) {
        const int layer = in.u16();
        Cel cel{.corner = {in.i16(), in.i16()}, .opacity = in.u8()};
        const auto kind = static_cast<CelKind>(in.u16());
        cel.zIndex = in.i16();
        in.skip(5);
        if (layer >= std::ssize(file_.layers) || file_.layers[layer].isGroup)
            return damaged("a cel lies on no layer"_msg);
        if (!file_.layers[layer].shown)
            return {};
        if (kind == CelKind::Linked) {
            const std::size_t frame = in.u16();
            if (frame >= file_.frames.size())
                return damaged("a cel is linked to a later frame"_msg);
            const std::map<int, Cel>& cels = file_.frames[frame].byLayer;
            cel.content = cels.contains(layer) ? cels.at(layer).content : nullptr;
        } else if (Result<CelContent> content = readCelContent(in, kind)) {
            cel.content = std::make_shared<CelContent>(std::move(*content));
        } else {
            return fail(content.error());
        }
        if (cel.content)
            file_.frames.back().byLayer[layer] = cel;
        return {};
    }

    Result<CelContent> readCelContent(ByteReader& in, CelKind kind) {
        CelContent content{readSize(in)};
        if (kind == CelKind::Raw) {
            const ByteView pixels = in.take(content.size.area() * file_.bytesPerPixel);
            content.data.assign(pixels.begin(), pixels.end());
            return content;
        }
        if (kind != CelKind::Compressed) {
            if (kind != CelKind::Tilemap || in.u16() != 32)
                return tooNew();
            content.tiles = TileMasks{in.u32(), in.u32(), in.u32(), in.u32()};
            in.skip(10);
        }
        return unpack(in.rest(), content.size, content.tiles ? 4 : file_.bytesPerPixel).map([&](Bytes data) {
            content.data = std::move(data);
            return std::move(content);
        });
    }

    Result<> readTileset(ByteReader& in) {
        constexpr int linked = 1;
        constexpr int embedded = 2;
        const std::uint32_t id = in.u32();
        const std::uint32_t flags = in.u32();
        const std::uint32_t count = in.u32();
        const Size tile = readSize(in);
        in.skip(16);
        in.skip(in.u16());
        in.skip(flags & linked ? 8 : 0);
        if (!(flags & embedded))
            return {};
        if (tile.empty())
            return damaged("its tiles have no size"_msg);
        return unpack(in.take(in.u32()), tile, 1.0 * count * file_.bytesPerPixel).map([&](Bytes pixels) {
            file_.tilesets[id] = {tile, count, std::move(pixels)};
        });
    }

    Result<> readTags(ByteReader& in) {
        const int count = in.u16();
        in.skip(8);
        for (int tag = 0; tag < count && !in.cutShort(); ++tag) {
            const int from = in.u16();
            const int to = std::min<int>(in.u16(), frameCount_ - 1);
            const auto direction = static_cast<Direction>(in.u8());
            const int repeats = in.u16();
            in.skip(10);
            const std::string name(in.text(in.u16()));
            if (from > to)
                continue;
            Clip clip{name, framesOfTag(from, to, direction, repeats), repeats == 0};
            steps_ += clip.frames.size();
            if (steps_ > limits::listItems)
                return fail("the tags have more than %1 steps in all"_msg(limits::listItems));
            artwork_.clips.push_back(std::move(clip));
        }
        return {};
    }

    Result<Bytes> unpack(ByteView packed, Size size, double bytesPerPlace) {
        const double wanted = bytesPerPlace * size.area();
        unpacked_ += wanted;
        if (unpacked_ > limits::fileBytes)
            return fail("the layers unpack to more than the limit of %1 MiB"_msg(limits::fileBytes >> 20));
        Bytes data(static_cast<std::size_t>(wanted));
        uLongf got = data.size();
        if (got > 0 && (uncompress(data.data(), &got, packed.data(), packed.size()) != Z_OK || got != data.size()))
            return damaged("pixels in frame %1 cannot be unpacked"_msg(file_.frames.size()));
        return data;
    }

    File file_;
    Artwork artwork_;
    Palette palette_;
    std::vector<int> openGroups_;
    int frameCount_ = 0;
    int usualMilliseconds_ = 0;
    bool layersHaveOpacity_ = false;
    bool hasNewPalette_ = false;
    double unpacked_ = 0;
    std::size_t steps_ = 0;
};

} // namespace

bool isAseprite(ByteView start) {
    ByteReader in(start);
    in.skip(4);
    return in.u16() == fileMark;
}

Result<Artwork> read(ByteView bytes) {
    return Parser().parse(bytes);
}

} // namespace footlight::aseprite
