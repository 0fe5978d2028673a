#include "editor/formats/apng_file.h"

#include "editor/formats/big_endian.h"
#include "editor/formats/layered_frame.h"
#include "engine/base/byte_writer.h"
#include "engine/image/png_file.h"

#include <zlib.h>

// Each frame is made a PNG of its own, so that the engine's one decoder and encoder do the pixels.
namespace footlight::importing {
namespace {

constexpr std::size_t signatureBytes = 8;
constexpr std::size_t sizeBytes = 8;

enum class Disposal { Keep, Clear, Restore };

struct PngChunk {
    std::string_view type;
    ByteView body;
};

void putChunk(Bytes& file, std::string_view type, ByteView body) {
    putBigEndian(file, body.size(), 4);
    const std::size_t start = file.size();
    ByteWriter(file).text(type).bytes(body);
    putBigEndian(file, crc32_z(0, &file[start], file.size() - start), 4);
}

/// Those that are whole.
std::vector<PngChunk> chunksOf(ByteView file) {
    std::vector<PngChunk> chunks;
    ByteReader in(file);
    in.skip(signatureBytes);
    while (in.remaining() > 0 && (chunks.empty() || chunks.back().type != "IEND")) {
        const std::uint32_t size = bigEndian(in, 4);
        const PngChunk chunk{in.text(4), in.take(size)};
        in.skip(4);
        if (!in.cutShort())
            chunks.push_back(chunk);
    }
    return chunks;
}

struct PackedFrame {
    Rect area{};
    int milliseconds = 0;
    Disposal disposal = Disposal::Keep;
    bool blends = false;
    Bytes data{};
};

PackedFrame frameOf(ByteView control) {
    ByteReader in(control);
    in.skip(4);
    const auto length = [&] { return static_cast<int>(std::min<std::uint32_t>(bigEndian(in, 4), farthestPixel)); };
    const Size size{length(), length()};
    const Point corner{length(), length()};
    const std::uint32_t numerator = bigEndian(in, 2);
    const std::uint32_t denominator = bigEndian(in, 2);
    return {Rect::at(corner, size), static_cast<int>(numerator * 1000 / (denominator == 0 ? 100 : denominator)),
            static_cast<Disposal>(in.u8()), in.u8() != 0};
}

Result<Image> decodeFrame(ByteView file, std::span<const PngChunk> shared, const PackedFrame& frame) {
    Bytes alone(file.begin(), file.begin() + signatureBytes);
    Bytes header;
    putBigEndian(header, frame.area.width, 4);
    putBigEndian(header, frame.area.height, 4);
    ByteWriter(header).bytes(shared[0].body.subspan(sizeBytes));
    putChunk(alone, "IHDR", header);
    for (const PngChunk& chunk : shared.subspan(1))
        putChunk(alone, chunk.type, chunk.body);
    putChunk(alone, "IDAT", frame.data);
    putChunk(alone, "IEND", {});
    return png::decode(alone);
}

void draw(const Image& image, const PackedFrame& frame, LayeredFrame& canvas) {
    for (int y = 0; y < image.size.height; ++y) {
        for (int x = 0; x < image.size.width; ++x) {
            const std::size_t at = canvas.offsetOf(frame.area.corner() + Point{x, y});
            const Color color = image.colorAt({x, y});
            if (frame.blends && color.a == 0)
                continue;
            canvas.colors[at] = frame.blends ? layers::blend(canvas.colors[at], color, {}, 255) : color;
            canvas.indices[at] = image.pixels[image.offsetOf({x, y})];
        }
    }
}

Result<Artwork> played(ByteView file, std::span<const PngChunk> shared, std::span<const PackedFrame> frames,
                       Size size) {
    Artwork artwork;
    LayeredFrame canvas(size);
    for (const PackedFrame& frame : frames) {
        if (frame.area.empty() || frame.area.intersected(Rect::at({}, size)) != frame.area)
            return fail("frame %1 of the PNG lies outside it"_msg(artwork.frames.size() + 1));
        const Result<Image> image = decodeFrame(file, shared, frame);
        if (!image)
            return fail(image.error());
        const LayeredFrame before = frame.disposal == Disposal::Restore ? canvas : LayeredFrame({});
        draw(*image, frame, canvas);
        const auto clear = std::ranges::find(image->palette, 0, &Color::a);
        artwork.frames.push_back(canvas.finish(image->palette, static_cast<int>(clear - image->palette.begin())));
        artwork.milliseconds.push_back(frame.milliseconds);
        if (frame.disposal == Disposal::Restore)
            canvas = before;
        for (int y = frame.area.y; frame.disposal == Disposal::Clear && y < frame.area.bottom(); ++y)
            std::fill_n(&canvas.colors[canvas.offsetOf({frame.area.x, y})], frame.area.width, Color{0, 0, 0, 0});
    }
    return artwork;
}

} // namespace

bool isApng(ByteView file) {
    if (!png::isPng(file))
        return false;
    const std::vector<PngChunk> chunks = chunksOf(file);
    const auto control = std::ranges::find(chunks, "acTL", &PngChunk::type);
    ByteReader in(control == chunks.end() ? ByteView() : control->body);
    return bigEndian(in, 4) > 1;
}

Result<Artwork> readApng(ByteView file) {
    const Result<Size> size = png::readSize(file);
    if (!size)
        return fail(size.error());
    std::vector<PngChunk> shared;
    std::vector<PackedFrame> frames;
    std::uint32_t count = 0;
    bool loops = true;
    for (const PngChunk& chunk : chunksOf(file)) {
        ByteReader in(chunk.body);
        if (chunk.type == "acTL") {
            count = bigEndian(in, 4);
            loops = bigEndian(in, 4) == 0;
        } else if (chunk.type == "fcTL") {
            frames.push_back(frameOf(chunk.body));
        } else if ((chunk.type == "IDAT" || chunk.type == "fdAT") && !frames.empty()) {
            in.skip(chunk.type == "fdAT" ? 4 : 0);
            ByteWriter(frames.back().data).bytes(in.rest());
        } else if ((chunk.type == "IHDR" || chunk.type == "PLTE" || chunk.type == "tRNS") && shared.size() < 3) {
            shared.push_back(chunk);
        }
    }
    if (frames.empty() || frames.size() < count || shared.empty() || shared[0].body.size() < sizeBytes)
        return fail("the %1 is cut short"_msg("PNG"));
    return checkFrameCount(*size, frames.size())
        .and_then([&] { return played(file, shared, frames, *size); })
        .map([&](Artwork artwork) {
            artwork.clips.push_back(wholeClip(frames.size(), loops));
            return artwork;
        });
}

Result<Bytes> encodeApng(const Artwork& artwork, bool loop) {
    Bytes file;
    std::size_t sequence = 0;
    for (std::size_t frame = 0; frame < artwork.frames.size(); ++frame) {
        const Result<Bytes> alone = png::encode(artwork.frames[frame]);
        if (!alone)
            return fail(alone.error());
        const std::vector<PngChunk> chunks = chunksOf(*alone);
        if (frame == 0) {
            file.assign(alone->begin(), alone->begin() + signatureBytes);
            for (auto chunk = chunks.begin(); chunk->type != "IDAT"; ++chunk)
                putChunk(file, chunk->type, chunk->body);
            Bytes animation;
            putBigEndian(animation, artwork.frames.size(), 4);
            putBigEndian(animation, loop ? 0 : 1, 4);
            putChunk(file, "acTL", animation);
        }
        Bytes control;
        putBigEndian(control, sequence++, 4);
        ByteWriter(control).bytes(chunks[0].body.first(sizeBytes)).zeros(8);
        putBigEndian(control, std::min(artwork.milliseconds[frame], UINT16_MAX), 2);
        putBigEndian(control, 1000, 2);
        ByteWriter(control).zeros(2);
        putChunk(file, "fcTL", control);
        Bytes data;
        if (frame > 0)
            putBigEndian(data, sequence++, 4);
        for (const PngChunk& chunk : chunks)
            ByteWriter(data).bytes(chunk.type == "IDAT" ? chunk.body : ByteView());
        putChunk(file, frame == 0 ? "IDAT" : "fdAT", data);
    }
    putChunk(file, "IEND", {});
    return file;
}

} // namespace footlight::importing
