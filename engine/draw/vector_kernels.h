#pragma once

#include "engine/draw/kernels.h"

// Files that include this are compiled for instruction sets that the processor may lack. So they call no inline
// function that other files could share: the linker might keep this copy of it.
namespace footlight {

/// The kernels, for vectors of any width. `Set` is local to its file. It gives the vector types and these:
///   bits(words)                       a bit for each word that is not 0
///   storeOpaque(target, pixels, n)    stores those of the first n pixels whose alpha is 255
///   storeChosen(target, pixels, bits) stores the pixels whose bits are set
template <typename Set>
class VectorKernels {
public:
    using Words = Set::Words;
    using Halves = Set::Halves;
    static constexpr int lanes = sizeof(Words) / sizeof(Color);

    static Words load(const void* from) {
        Words words;
        __builtin_memcpy(&words, from, sizeof words);
        return words;
    }
    static void store(void* to, Words words) { __builtin_memcpy(to, &words, sizeof words); }
    static Words laneNumbers() {
        Words numbers{};
#pragma GCC unroll 16
        for (int lane = 0; lane < lanes; ++lane)
            numbers[lane] = lane;
        return numbers;
    }
    /// All ones in the first `count` lanes.
    static Words firstLanes(int count) {
        using Signed = decltype(Words{} < Words{});
        return reinterpret_cast<Words>(reinterpret_cast<Signed>(laneNumbers()) < count);
    }

    static void blend(const Block& given, Color ink) {
        const Block block = given;
        const std::uint32_t tint = ink.r | ink.g << 8 | ink.b << 16;
        for (int y = 0; y < block.height; ++y) {
            Color* target = block.target + y * block.targetStride;
            const Color* source = block.source + y * block.sourceStride;
            for (int x = 0; x < block.width; x += lanes) {
                const Words over = load(source + x);
                const Words alpha = divideBy255(halves(over >> 24) * ink.a) & firstLanes(block.width - x);
                store(target + x, mix(over | tint, load(target + x), alpha));
            }
        }
    }

    static void lookUp(Color* row, const std::uint8_t* indices, int count, const Color* palette) {
#pragma GCC unroll 8
        for (int x = 0; x < count; ++x)
            __builtin_memcpy(row + x, palette + indices[x], sizeof(Color));
    }

    static void drawInOrder(const Band& band, const Blit* blits, std::size_t count) {
        const int stride = band.width;
        for (std::size_t i = 0; i < count; ++i) {
            const Blit blit = blits[i];
            Color* target = band.pixels + blit.y * stride + blit.x;
            const Color* source = blit.source;
            if (blit.solid && blit.width == stride && blit.frameWidth == stride) {
                __builtin_memcpy(target, source, sizeof(Color) * stride * blit.height);
                continue;
            }
            const int whole = blit.width / lanes * lanes;
            for (int y = 0; y < blit.height; ++y, target += stride, source += blit.frameWidth) {
                if (blit.solid)
                    for (int x = 0; x < whole; x += lanes)
                        store(target + x, load(source + x));
                else
                    for (int x = 0; x < whole; x += lanes)
                        Set::storeOpaque(target + x, load(source + x), lanes);
                if (whole < blit.width)
                    Set::storeOpaque(target + whole, load(source + whole), blit.width - whole);
            }
        }
    }

    static void drawFrontFirst(const Band& given, const Blit* blits, std::size_t count) {
        const Band band = given;
        while (count > 0) {
            const Blit& blit = blits[--count];
            const std::uint32_t* masks = blit.masks;
            int firstBit = blit.firstBit;
            for (int left = 0; left < blit.width; left += stripWidth - firstBit, firstBit = 0) {
                drawStrip(band, blit, left, masks, firstBit);
                masks += blit.frameHeight;
            }
        }
    }

private:
    static constexpr int stripWidth = 32;

    static Halves halves(Words words) { return reinterpret_cast<Halves>(words); }
    static Words divideBy255(Halves values) {
        values += 128;
        return reinterpret_cast<Words>((values + (values >> 8)) >> 8);
    }
    static Words mix(Words over, Words under, Words alpha) {
        const Halves share = halves(alpha | alpha << 16);
        const Halves rest = 255 - share;
        const Words redBlue = divideBy255((halves(over) & 255) * share + (halves(under) & 255) * rest);
        const Words green = divideBy255((halves(over) >> 8) * share + (halves(under) >> 8) * rest);
        return redBlue | green << 8 | 0xFF000000;
    }

    /// Tests a vector of rows at a time against what is finished, and draws only the rows that show.
    static void drawStrip(const Band& band, const Blit& blit, int left, const std::uint32_t* masks, int firstBit) {
        const int x = blit.x + left;
        const int height = blit.height;
        const int sourceStride = blit.frameWidth;
        const unsigned shift = x & (stripWidth - 1);
        const std::uint32_t columns = blit.width - left < stripWidth ? (1U << (blit.width - left)) - 1 : ~0U;
        std::uint32_t* near = band.finished + (x >> 5) * band.stripStride + blit.y;
        std::uint32_t* far = near + band.stripStride;
        for (int top = 0; top < height; top += lanes) {
            const Words nearBits = load(near + top);
            const Words farBits = load(far + top);
            const Words hidden = nearBits >> shift | farBits << 1 << (31 - shift);
            const Words shown = load(masks + top) >> firstBit & columns & firstLanes(height - top) & ~hidden;
            std::uint32_t rows = Set::bits(shown);
            if (rows == 0)
                continue;
            store(near + top, nearBits | shown << shift);
            store(far + top, farBits | shown >> 1 >> (31 - shift));
            Color* target = band.pixels + (blit.y + top) * band.width + x;
            const Color* source = blit.source + top * sourceStride + left;
            for (; rows != 0; rows &= rows - 1) {
                const int row = __builtin_ctz(rows);
                const std::uint32_t chosen = shown[row];
#pragma GCC unroll 8
                for (int column = 0; column < stripWidth; column += lanes)
                    Set::storeChosen(target + row * band.width + column, load(source + row * sourceStride + column),
                                     chosen >> column);
            }
        }
    }
};

} // namespace footlight
