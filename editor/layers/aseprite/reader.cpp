#include "editor/layers/aseprite/chunks.h"
#include "editor/layers/aseprite/file.h"
#include "editor/layers/aseprite/pixel_reader.h"
#include "engine/base/limits.h"
#include "engine/image/pixels.h"

#include <functional>
#include <map>

namespace footlight::aseprite {
namespace {

using namespace layers;

constexpr std::size_t mostSwatches = 65'536;

tl::unexpected<Diagnostic> cutShort() {
    return fail("the Aseprite file is cut short"_msg);
}

Bytes copyOf(ByteView bytes) {
    return {bytes.begin(), bytes.end()};
}

Rect readRect(ByteReader& in) {
    const auto number = [&] { return std::clamp(in.i32(), -farthestPixel, farthestPixel); };
    return {number(), number(), number(), number()};
}

class Parser {
public:
    Result<File> parse(ByteView bytes) {
        ByteReader in(bytes);
        ByteReader header(in.take(headerBytes));
        if (in.cutShort())
            return cutShort();
        Result<> done = readHeader(header);
        for (int frame = 0; done && frame < frameCount_; ++frame)
            done = readFrame(in);
        return done.and_then([&] { return finish(); });
    }

private:
    struct ReadCel {
        std::shared_ptr<Cel> cel;
        Point corner;
        int zIndex;
    };

    Result<> readHeader(ByteReader& in) {
        in.skip(6);
        frameCount_ = in.u16();
        stack_.size = {in.u16(), in.u16()};
        const int depth = in.u16();
        flags_ = in.u32();
        usualMilliseconds_ = in.u16();
        in.skip(8);
        const int clearIndex = in.u8();
        in.skip(5);
        stack_.gridAndAspect = copyOf(in.take(gridAndAspectBytes));
        stack_.indexed = depth == 8;
        stack_.clearIndex = stack_.indexed ? clearIndex : 0;
        stack_.isolatesGroups = (flags_ & GroupsAreIsolated) != 0;
        pixels_ = {depth / 8, stack_.clearIndex};
        if (depth != 8 && depth != 16 && depth != 32)
            return damaged("it has %1 bits to a pixel"_msg(depth));
        if (frameCount_ == 0)
            return damaged("it has no frames"_msg);
        if (stack_.size.area() * frameCount_ > limits::imagePixels && frameCount_ > 1)
            return fail("%1 frames of %2x%3 are too many; the limit is %4 pixels in all"_msg(
                frameCount_, stack_.size.width, stack_.size.height, limits::imagePixels));
        return checkedImageSize(stack_.size.width, stack_.size.height).map([](Size) {});
    }

    Result<> readFrame(ByteReader& whole) {
        ByteReader in(whole.take(std::max(whole.u32(), 4U) - 4));
        if (whole.cutShort())
            return cutShort();
        if (in.u16() != frameMark)
            return damaged("frame %1 does not start as a frame should"_msg(stack_.frames.size() + 1));
        const std::uint32_t fewChunks = in.u16();
        const int milliseconds = in.u16();
        in.skip(2);
        const std::uint32_t manyChunks = in.u32();
        stack_.frames.push_back({milliseconds > 0 ? milliseconds : usualMilliseconds_});
        for (std::uint32_t left = manyChunks > 0 ? manyChunks : fewChunks; left > 0; --left) {
            ByteReader chunk(in.take(std::max(in.u32(), 4U) - 4));
            Result<> done = readChunk(static_cast<Chunk>(chunk.u16()), chunk);
            if (in.cutShort() || chunk.cutShort())
                return damaged("a part of frame %1 is cut short"_msg(stack_.frames.size()));
            if (!done)
                return done;
        }
        if (stack_.indexed && palette_.size() > Indices().size())
            palette_.resize(Indices().size());
        if (stack_.frames.size() == 1)
            stack_.palette = palette_;
        else if (stack_.indexed && palette_ != stack_.palette)
            stack_.frames.back().palette = std::make_shared<const Palette>(palette_);
        return {};
    }

    Result<> readChunk(Chunk kind, ByteReader& in) {
        if (kind != Chunk::UserData && kind != Chunk::CelExtra) {
            lastCel_ = nullptr;
            takeUserData_ = [](const Bytes&) {};
        }
        switch (kind) {
        case Chunk::OldPalette:
        case Chunk::SixBitPalette: readOldPalette(in, kind == Chunk::SixBitPalette); return {};
        case Chunk::Palette: return readPalette(in);
        case Chunk::Layer: return readLayer(in);
        case Chunk::Cel: return readCel(in);
        case Chunk::CelExtra: readCelExtra(in); return {};
        case Chunk::Tags: return readTags(in);
        case Chunk::Slice: readSlice(in); return {};
        case Chunk::Tileset: return readTileset(in);
        case Chunk::UserData: takeUserData_(ByteReader(in).u32() == 0 ? Bytes() : copyOf(in.rest())); return {};
        }
        stack_.otherChunks.push_back({static_cast<int>(kind), share(copyOf(in.rest()))});
        return {};
    }

    void expectSpritesUserData() {
        if (stack_.frames.size() == 1)
            takeUserData_ = [this](Bytes data) { stack_.userData = std::move(data); };
    }

    void readOldPalette(ByteReader& in, bool sixBits) {
        const auto channel = [&] {
            const int value = in.u8();
            return static_cast<std::uint8_t>(sixBits ? value << 2 | value >> 4 : value);
        };
        expectSpritesUserData();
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
        expectSpritesUserData();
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
        const int flags = in.u16();
        Layer layer{.id = LayerId{stack_.layerCount()}, .kind = static_cast<Layer::Kind>(in.u16()), .depth = in.u16()};
        in.skip(4);
        const auto mode = static_cast<BlendMode>(in.u16());
        const int opacity = in.u8();
        in.skip(3);
        layer.name = in.text(in.u16());
        layer.tileset = layer.kind == Layer::Kind::Tilemap ? in.u32() : 0;
        layer.uuid = copyOf(in.take(flags_ & LayersHaveUuids ? uuidBytes : 0));
        if (layer.kind > Layer::Kind::Tilemap || mode > BlendMode::Divide)
            return tooNew();
        const Layer* last = stack_.layers.empty() ? nullptr : &stack_.layers.back();
        if (layer.depth > (last ? last->depth + (last->isGroup() ? 1 : 0) : 0))
            return damaged("a layer lies in no group"_msg);
        if (layer.depth > deepestGroup || stack_.layerCount() >= UINT16_MAX)
            return fail("there are too many layers, or groups more than %1 deep"_msg(deepestGroup));
        layer.visible = (flags & Visible) != 0;
        layer.locked = (flags & Editable) == 0;
        layer.isBackground = (flags & Background) != 0 && !last && !layer.isGroup();
        layer.isReference = (flags & Reference) != 0;
        layer.collapsed = (flags & Collapsed) != 0;
        layer.otherFlags = flags & ~(Visible | Editable | Background | Reference | Collapsed);
        if (layer.isBackground)
            layer.otherFlags &= ~Immovable;
        else if (!layer.isGroup() || stack_.isolatesGroups)
            std::tie(layer.mode, layer.opacity) = std::pair(mode, flags_ & LayersHaveOpacity ? opacity : 255);
        stack_.layers.push_back(std::move(layer));
        cels_.emplace_back();
        takeUserData_ = [this](Bytes data) { stack_.layers.back().userData = std::move(data); };
        return {};
    }

    Result<> readCel(ByteReader& in) {
        const int layer = in.u16();
        const Point corner{in.i16(), in.i16()};
        auto cel = std::make_shared<Cel>(Cel{.opacity = in.u8()});
        const auto kind = static_cast<CelKind>(in.u16());
        const int zIndex = in.i16();
        in.skip(5);
        if (layer >= stack_.layerCount() || stack_.layers[layer].isGroup())
            return damaged("a cel lies on no layer"_msg);
        if (kind == CelKind::Linked)
            return link(layer, in.u16(), {cel, corner, zIndex});
        if (kind > CelKind::Tilemap)
            return tooNew();
        if (kind == CelKind::Tilemap)
            cel->tilemap = std::make_shared<const Tilemap>(Tilemap{corner, copyOf(in.rest())});
        const auto tileset = std::ranges::find(stack_.tilesets, stack_.layers[layer].tileset, &Tileset::id);
        return (cel->tilemap ? pixels_.readTilemap(in, corner, tileset == stack_.tilesets.end() ? nullptr : &*tileset)
                             : pixels_.readCel(in, corner, kind == CelKind::Compressed))
            .map([&](SharedCelImage image) {
                cel->image = std::move(image);
                cels_[layer][stack_.frameCount() - 1] = {cel, corner, zIndex};
                lastCel_ = cel;
                takeUserData_ = [cel](Bytes data) { cel->userData = std::move(data); };
            });
    }

    Result<> link(int layer, int frame, ReadCel read) {
        if (frame >= stack_.frameCount())
            return damaged("a cel is linked to a later frame"_msg);
        const auto found = cels_[layer].find(frame);
        if (found == cels_[layer].end())
            return {};
        const ReadCel& first = found->second;
        if (read.corner == first.corner && read.cel->opacity == first.cel->opacity) {
            read.cel = first.cel;
        } else {
            // Old versions let linked cels have places of their own.
            read.cel->image = first.cel->image;
            read.cel->tilemap = first.cel->tilemap;
            read.cel->offset = first.cel->offset + read.corner - first.corner;
        }
        cels_[layer][stack_.frameCount() - 1] = std::move(read);
        return {};
    }

    void readCelExtra(ByteReader& in) {
        const bool isSet = (in.u32() & 1) != 0;
        const auto number = [&] { return in.i32() / fixedPointUnit; };
        const Vec2 corner{number(), number()};
        const Vec2 size{number(), number()};
        const Size stored = pixels_.lastArea().size();
        if (!lastCel_ || !isSet || size.x <= 0 || size.y <= 0 || stored.empty())
            return;
        // The cel has lost its clear edges here, so its box loses them too.
        const Box drawn = Box::of(lastCel_->bounds().moved(Point{} - pixels_.lastArea().corner()));
        const Vec2 scale{size.x / stored.width, size.y / stored.height};
        lastCel_->stretchedTo =
            Box{drawn.left * scale.x, drawn.top * scale.y, drawn.right * scale.x, drawn.bottom * scale.y}.moved(corner);
    }

    Result<> readTileset(ByteReader& in) {
        return pixels_.readTileset(in).map([&](Tileset tileset) {
            stack_.tilesets.push_back(std::move(tileset));
            takeUserData_ = [this](Bytes data) { stack_.tilesets.back().userData.push_back(std::move(data)); };
        });
    }

    Result<> readTags(ByteReader& in) {
        const int count = in.u16();
        in.skip(8);
        takeUserData_ = [this, next = stack_.tags.size()](Bytes data) mutable {
            if (next < stack_.tags.size())
                stack_.tags[next++].userData = std::move(data);
        };
        for (int i = 0; i < count && !in.cutShort(); ++i) {
            Tag tag{.from = in.u16(),
                    .to = std::min<int>(in.u16(), frameCount_ - 1),
                    .direction = static_cast<Tag::Direction>(in.u8()),
                    .repeats = in.u16()};
            in.skip(6);
            tag.color = {in.u8(), in.u8(), in.u8()};
            in.skip(1);
            tag.name = in.text(in.u16());
            steps_ += tag.from <= tag.to ? tag.frames().size() : 1;
            if (steps_ > limits::listItems)
                return fail("the tags have more than %1 steps in all"_msg(limits::listItems));
            stack_.tags.push_back(std::move(tag));
        }
        return {};
    }

    void readSlice(ByteReader& in) {
        const std::uint32_t count = in.u32();
        const std::uint32_t flags = in.u32();
        in.skip(4);
        Slice slice{std::string(in.text(in.u16())), (flags & HasCentre) != 0, (flags & HasPivot) != 0};
        for (std::uint32_t i = 0; i < count && !in.cutShort(); ++i) {
            Slice::Key key{static_cast<int>(std::min<std::uint32_t>(in.u32(), UINT16_MAX)), readRect(in)};
            key.centre = slice.hasCentre ? readRect(in) : Rect();
            key.pivot = slice.hasPivot ? toPixel(Vec2{1.0 * in.i32(), 1.0 * in.i32()}) : Point();
            slice.keys.push_back(key);
        }
        std::ranges::stable_sort(slice.keys, {}, &Slice::Key::frame);
        stack_.slices.push_back(std::move(slice));
        takeUserData_ = [this](Bytes data) { stack_.slices.back().userData = std::move(data); };
    }

    Result<File> finish() {
        for (int layer = 0; layer < stack_.layerCount(); ++layer) {
            std::vector<Cels::Entry> entries;
            for (const auto& [frame, read] : cels_[layer])
                entries.push_back({frame, read.cel, read.zIndex});
            stack_.layers[layer].cels = Cels(std::move(entries));
        }
        if (std::ranges::all_of(stack_.layers, &Layer::isGroup))
            stack_.layers.push_back({.id = LayerId{stack_.layerCount()}, .name = std::string(firstLayerName)});
        std::erase_if(stack_.tags, [](const Tag& tag) { return tag.from > tag.to; });
        if (const Result<> allowed = checkLimits(stack_); !allowed)
            return fail(allowed.error());
        if (stack_.indexed)
            fillUpPalettes();
        const std::optional<std::uint32_t> fingerprint = takeFingerprint(stack_.userData);
        return File{std::move(stack_), fingerprint};
    }

    /// An index that the palette lacks shows nothing.
    void fillUpPalettes() {
        const Indices used = stack_.usedIndices().set(stack_.clearIndex);
        std::size_t needed = used.size();
        while (!used[needed - 1])
            --needed;
        const auto filled = [&](Palette palette) {
            palette.resize(std::max(palette.size(), needed), {0, 0, 0, 0});
            return palette;
        };
        stack_.palette = filled(stack_.palette);
        for (FrameFacts& frame : stack_.frames) {
            if (frame.palette)
                frame.palette = std::make_shared<const Palette>(filled(*frame.palette));
        }
    }

    Stack stack_;
    PixelReader pixels_{4, 0};
    std::vector<std::map<int, ReadCel>> cels_; ///< By layer and frame.
    std::shared_ptr<Cel> lastCel_;
    std::function<void(Bytes)> takeUserData_ = [](const Bytes&) {};
    Palette palette_;
    std::uint32_t flags_ = 0;
    int frameCount_ = 0;
    int usualMilliseconds_ = 0;
    bool hasNewPalette_ = false;
    std::size_t steps_ = 0;
};

} // namespace

bool isAseprite(ByteView start) {
    ByteReader in(start);
    in.skip(4);
    return in.u16() == fileMark;
}

bool isWhole(ByteView bytes) {
    return isAseprite(bytes) && ByteReader(bytes).u32() == bytes.size();
}

Result<File> read(ByteView bytes) {
    if (bytes.size() >= headerBytes && !isAseprite(bytes))
        return fail("this is not an Aseprite file"_msg);
    return Parser().parse(bytes);
}

} // namespace footlight::aseprite
