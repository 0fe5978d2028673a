#include "engine/image/png_file.h"

#include "engine/base/byte_writer.h"
#include "engine/image/pixels.h"

#include <spng.h>

namespace footlight::png {
namespace {

using Context = std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)>;

constexpr std::size_t otherChunkBytes = std::size_t{64} << 20;
constexpr std::size_t deflateRatio = 1032; ///< Nothing compresses further than this.

tl::unexpected<Diagnostic> damaged(int error) {
    if (error == SPNG_IO_EOF)
        return fail("the PNG file is cut short"_msg);
    return fail("the PNG file is damaged (%1)"_msg(spng_strerror(error)));
}

Context open(ByteView file) {
    Context context(spng_ctx_new(0), spng_ctx_free);
    spng_set_chunk_limits(context.get(), otherChunkBytes, otherChunkBytes);
    spng_set_png_buffer(context.get(), file.data(), file.size());
    return context;
}

Result<Size> readSize(spng_ctx* context, spng_ihdr& header) {
    if (const int error = spng_get_ihdr(context, &header))
        return damaged(error);
    return checkedImageSize(header.width, header.height);
}

int decodeIndexed(spng_ctx* context, int bits, const spng_trns& alphas, Image& image) {
    spng_plte colors{};
    if (const int error = spng_get_plte(context, &colors))
        return error;
    const std::size_t width = image.size.width;
    const std::size_t rowBytes = (width * bits + 7) / 8;
    Bytes packed(rowBytes * image.size.height);
    if (const int error = spng_decode_image(context, packed.data(), packed.size(), SPNG_FMT_PNG, 0))
        return error;
    if (bits == 8) {
        image.pixels = std::move(packed);
    } else {
        image.pixels.resize(image.size.area());
        for (int y = 0; y < image.size.height; ++y)
            unpackBits(std::span(packed).subspan(y * rowBytes), bits,
                       std::span(image.pixels).subspan(y * width, width));
    }
    for (std::uint32_t i = 0; i < colors.n_entries; ++i)
        image.palette.push_back({colors.entries[i].red, colors.entries[i].green, colors.entries[i].blue,
                                 i < alphas.n_type3_entries ? alphas.type3_alpha[i] : std::uint8_t{255}});
    // Browsers show an index past the palette as black.
    if (image.palette.size() < 256)
        image.palette.resize(std::max<std::size_t>(image.palette.size(), std::ranges::max(image.pixels) + 1));
    return 0;
}

void setPalette(spng_ctx* context, const Image& image) {
    spng_plte colors{};
    spng_trns alphas{};
    alphas.n_type3_entries = image.hasAlpha ? 1 : 0;
    for (const Color color : image.palette) {
        alphas.type3_alpha[colors.n_entries] = color.a;
        colors.entries[colors.n_entries++] = {color.r, color.g, color.b, 0};
        if (color.a < 255)
            alphas.n_type3_entries = colors.n_entries;
    }
    spng_set_plte(context, &colors);
    if (alphas.n_type3_entries > 0)
        spng_set_trns(context, &alphas);
}

Bytes withoutAlpha(ByteView pixels) {
    Bytes rgb(pixels.size() / 4 * 3);
    for (std::size_t i = 0; i < pixels.size() / 4; ++i)
        std::copy_n(&pixels[4 * i], 3, &rgb[3 * i]);
    return rgb;
}

int appendToFile(spng_ctx*, void* file, void* data, std::size_t size) {
    ByteWriter(*static_cast<Bytes*>(file)).bytes({static_cast<const std::uint8_t*>(data), size});
    return 0;
}

} // namespace

bool isPng(ByteView start) {
    return asText(start).starts_with("\x89PNG");
}

Result<Size> readSize(ByteView start) {
    spng_ihdr header{};
    return readSize(open(start).get(), header);
}

Result<Image> decode(ByteView file) {
    const Context context = open(file);
    spng_ihdr header{};
    const auto size = readSize(context.get(), header);
    if (!size)
        return fail(size.error());
    if (size->area() / 8 / deflateRatio > file.size())
        return damaged(SPNG_IO_EOF);

    spng_trns alphas{};
    const int withoutTable = spng_get_trns(context.get(), &alphas);
    if (withoutTable && withoutTable != SPNG_ECHUNKAVAIL)
        return damaged(withoutTable);
    Image image{*size};
    image.hasAlpha = !withoutTable || header.color_type == SPNG_COLOR_TYPE_GRAYSCALE_ALPHA ||
                     header.color_type == SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
    int error = 0;
    if (header.color_type == SPNG_COLOR_TYPE_INDEXED) {
        error = decodeIndexed(context.get(), header.bit_depth, alphas, image);
    } else {
        image.pixels.resize(size->area() * sizeof(Color));
        error = spng_decode_image(context.get(), image.pixels.data(), image.pixels.size(), SPNG_FMT_RGBA8,
                                  SPNG_DECODE_TRNS);
    }
    if (error)
        return damaged(error);
    return image;
}

Result<Bytes> encode(const Image& image) {
    const Context context(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
    Bytes file;
    spng_set_png_stream(context.get(), appendToFile, &file);

    const bool opaque = !image.indexed() && !image.hasAlpha && !usesAlpha(image);
    spng_ihdr header{};
    header.width = image.size.width;
    header.height = image.size.height;
    header.bit_depth = 8;
    header.color_type = image.indexed() ? SPNG_COLOR_TYPE_INDEXED
                        : opaque        ? SPNG_COLOR_TYPE_TRUECOLOR
                                        : SPNG_COLOR_TYPE_TRUECOLOR_ALPHA;
    spng_set_ihdr(context.get(), &header);
    if (image.indexed())
        setPalette(context.get(), image);

    const Bytes rgb = opaque ? withoutAlpha(image.pixels) : Bytes();
    const Bytes& pixels = opaque ? rgb : image.pixels;
    if (const int error =
            spng_encode_image(context.get(), pixels.data(), pixels.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE))
        return fail("the image cannot be written as PNG (%1)"_msg(spng_strerror(error)));
    return file;
}

} // namespace footlight::png
