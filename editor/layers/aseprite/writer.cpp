#include "editor/layers/aseprite/chunks.h"
#include "editor/layers/aseprite/file.h"
#include "editor/layers/outside_changes.h"
#include "engine/base/byte_writer.h"

#include <deque>
#include <map>
#include <zlib.h>

namespace footlight::aseprite {
namespace {

using namespace layers;

Bytes pack(const Bytes& data) {
    uLongf size = compressBound(data.size());
    Bytes packed(size);
    compress(packed.data(), &size, data.data(), data.size());
    packed.resize(size);
    packed.shrink_to_fit();
    return packed;
}

void writeText(ByteWriter& out, std::string_view text) {
    text = text.substr(0, UINT16_MAX);
    out.u16(text.size()).text(text);
}

void writeRect(ByteWriter& out, Rect rect) {
    out.u32(rect.x).u32(rect.y).u32(rect.width).u32(rect.height);
}

class Writer {
public:
    explicit Writer(const Stack& stack)
        : stack_(stack),
          hasUuids_(std::ranges::any_of(stack.layers, [](const Layer& layer) { return !layer.uuid.empty(); })) {}

    Bytes write() {
        Bytes frames;
        const Palette* palette = nullptr;
        for (int frame = 0; frame < stack_.frameCount(); ++frame) {
            if (frame == 0)
                writeOtherChunks();
            const Palette& own = stack_.frames[frame].palette ? *stack_.frames[frame].palette : stack_.palette;
            if (!palette || *palette != own)
                writePalette(own);
            palette = &own;
            if (frame == 0)
                writeDescription();
            for (int layer = 0; layer < stack_.layerCount(); ++layer) {
                if (const Cels::Entry* entry = stack_.layers[layer].cels.find(frame))
                    writeCel(layer, *entry);
            }
            endFrame(frames, stack_.frames[frame].milliseconds);
        }
        Bytes file;
        ByteWriter out(file);
        out.u32(headerBytes + frames.size()).u16(fileMark).u16(stack_.frameCount());
        out.u16(stack_.size.width).u16(stack_.size.height).u16(stack_.indexed ? 8 : 32);
        out.u32(LayersHaveOpacity | (stack_.isolatesGroups ? GroupsAreIsolated : 0) |
                (hasUuids_ ? LayersHaveUuids : 0));
        out.u16(stack_.frames[0].milliseconds).zeros(8).u8(stack_.clearIndex).zeros(3);
        out.u16(std::clamp<std::size_t>(stack_.palette.size(), 1, UINT16_MAX));
        out.bytes(stack_.gridAndAspect.empty() ? Bytes{1, 1} : stack_.gridAndAspect);
        file.resize(headerBytes);
        out.bytes(frames);
        return file;
    }

private:
    ByteWriter chunk(Chunk kind) { return ByteWriter(chunks_.emplace_back()).u16(static_cast<int>(kind)); }

    void endFrame(Bytes& frames, int milliseconds) {
        constexpr std::size_t frameHeadBytes = 16;
        Bytes body;
        for (const Bytes& written : chunks_)
            ByteWriter(body).u32(4 + written.size()).bytes(written);
        ByteWriter out(frames);
        out.u32(frameHeadBytes + body.size()).u16(frameMark).u16(std::min<std::size_t>(chunks_.size(), UINT16_MAX));
        out.u16(std::min(milliseconds, UINT16_MAX)).zeros(2).u32(chunks_.size()).bytes(body);
        chunks_.clear();
    }

    /// A tag or a tile needs its chunk even if that is empty, since they are matched by their order.
    void writeUserData(const Bytes& userData, bool always = false) {
        if (always || !userData.empty())
            chunk(Chunk::UserData).bytes(userData.empty() ? Bytes(4) : userData);
    }

    void writeOtherChunks() {
        for (const OtherChunk& other : stack_.otherChunks)
            chunk(static_cast<Chunk>(other.type)).bytes(*other.body);
    }

    void writePalette(const Palette& palette) {
        const Palette colors = palette.empty() ? Palette(1) : palette;
        ByteWriter out = chunk(Chunk::Palette).u32(colors.size()).u32(0).u32(colors.size() - 1).zeros(8);
        for (const Color color : colors)
            out.u16(0).u8(color.r).u8(color.g).u8(color.b).u8(color.a);
    }

    /// All that the first frame says of the whole sprite.
    void writeDescription() {
        writeUserData(withFingerprint(stack_.userData, fingerprintOf(stack_)));
        for (const Tileset& tileset : stack_.tilesets) {
            ByteWriter out = chunk(Chunk::Tileset).bytes(tileset.head);
            if (tileset.pixels) {
                const Bytes packed = pack(*tileset.pixels);
                out.u32(packed.size()).bytes(packed);
            }
            for (const Bytes& userData : tileset.userData)
                writeUserData(userData, true);
        }
        writeTags();
        for (const Layer& layer : stack_.layers)
            writeLayer(layer);
        for (const Slice& slice : stack_.slices)
            writeSlice(slice);
    }

    void writeTags() {
        const auto tags = stack_.tags | std::views::take(UINT16_MAX);
        if (tags.empty())
            return;
        ByteWriter out = chunk(Chunk::Tags).u16(tags.size()).zeros(8);
        for (const Tag& tag : tags) {
            out.u16(tag.from).u16(tag.to).u8(static_cast<int>(tag.direction)).u16(tag.repeats).zeros(6);
            writeText(out.u8(tag.color.r).u8(tag.color.g).u8(tag.color.b).u8(0), tag.name);
        }
        for (const Tag& tag : tags)
            writeUserData(tag.userData, true);
    }

    void writeLayer(const Layer& layer) {
        const int flags = layer.otherFlags | (layer.visible ? Visible : 0) | (layer.locked ? 0 : Editable) |
                          (layer.isBackground ? Background | Immovable : 0) | (layer.collapsed ? Collapsed : 0) |
                          (layer.isReference ? Reference : 0);
        ByteWriter out = chunk(Chunk::Layer).u16(flags).u16(static_cast<int>(layer.kind)).u16(layer.depth).zeros(4);
        writeText(out.u16(static_cast<int>(layer.mode)).u8(layer.opacity).zeros(3), layer.name);
        if (layer.kind == Layer::Kind::Tilemap)
            out.u32(layer.tileset);
        // Aseprite gives an identifier to a layer whose own is all zeros.
        if (hasUuids_)
            out.bytes(layer.uuid).zeros(uuidBytes - layer.uuid.size());
        writeUserData(layer.userData);
    }

    void writeSlice(const Slice& slice) {
        ByteWriter out = chunk(Chunk::Slice).u32(slice.keys.size());
        writeText(out.u32((slice.hasCentre ? HasCentre : 0) | (slice.hasPivot ? HasPivot : 0)).zeros(4), slice.name);
        for (const Slice::Key& key : slice.keys) {
            writeRect(out.u32(key.frame), key.bounds);
            if (slice.hasCentre)
                writeRect(out, key.centre);
            if (slice.hasPivot)
                out.u32(key.pivot.x).u32(key.pivot.y);
        }
        writeUserData(slice.userData);
    }

    void writeCel(int layer, const Cels::Entry& entry) {
        const Cel& cel = *entry.cel;
        Rect area = cel.bounds().united(stack_.layers[layer].isBackground ? Rect::at({}, stack_.size) : Rect());
        if (area.empty())
            area = {0, 0, 1, 1};
        const Point corner = cel.tilemap ? cel.tilemap->corner + cel.offset : area.corner();
        const auto [first, isNew] = firstFrames_.try_emplace({layer, &cel}, entry.frame);
        const CelKind kind = !isNew ? CelKind::Linked : cel.tilemap ? CelKind::Tilemap : CelKind::Compressed;
        ByteWriter out = chunk(Chunk::Cel).u16(layer).u16(corner.x).u16(corner.y).u8(cel.opacity);
        out.u16(static_cast<int>(kind)).u16(entry.zIndex).zeros(5);
        if (!isNew) {
            out.u16(first->second);
            return;
        }
        if (cel.tilemap)
            out.bytes(cel.tilemap->chunk);
        else
            out.u16(area.width).u16(area.height).bytes(*packedPixels(*cel.image, area.moved(Point{} - cel.offset)));
        // Aseprite shows a reference only where this chunk puts it.
        if (cel.stretchedTo || stack_.layers[layer].isReference) {
            const Box box = cel.stretchedTo.value_or(Box::of(area));
            ByteWriter extra = chunk(Chunk::CelExtra).u32(1);
            for (const double number : {box.left, box.top, box.width(), box.height()})
                extra.u32(std::llround(number * fixedPointUnit));
            extra.zeros(16);
        }
        writeUserData(cel.userData);
    }

    SharedBytes packedPixels(const CelImage& image, Rect area) const {
        // An empty image may be shared by pictures of any depth.
        SharedBytes packed = image.blocks().empty() ? nullptr : image.packed(area);
        if (!packed) {
            Image pixels = stack_.clearImage(area.size());
            image.copyTo(area, pixels, {});
            packed = share(pack(pixels.pixels));
            image.keepPacked(area, packed);
        }
        return packed;
    }

    const Stack& stack_;
    bool hasUuids_;
    std::deque<Bytes> chunks_; ///< Of the frame that is being written.
    std::map<std::pair<int, const Cel*>, int> firstFrames_;
};

} // namespace

Bytes write(const Stack& stack) {
    return Writer(stack).write();
}

} // namespace footlight::aseprite
