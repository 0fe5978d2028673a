#pragma once

#include "engine/draw/vector_colors.h"

#include <utility>

// Files that include this are compiled for instruction sets that the processor may lack. So they call no inline
// function that other files could share: the linker might keep this copy of it.
namespace footlight {

/// The kernels, for vectors of any width. `Set` is local to its file. It gives the vector types and these:
///   bits(words)                              a bit for each word that is not 0
///   storeOpaque(target, pixels, n)           stores those of the first n pixels whose alpha is 255
///   storeChosen(target, pixels, bits, first) stores the pixels whose bits are set, counting from bit `first`
///   permute(words, order)                    the words that `order` numbers; only if the processor can
template <typename Set>
class VectorKernels : public VectorColors<Set> {
public:
    using Colors = VectorColors<Set>;
    using Words = Set::Words;
    using Colors::firstLanes;
    using Colors::laneNumbers;
    using Colors::lanes;
    using Colors::load;
    using Colors::store;

    static void lookUp(Color* row, const std::uint8_t* indices, int count, const Color* palette) {
#pragma GCC unroll 8
        for (int x = 0; x < count; ++x)
            __builtin_memcpy(row + x, palette + indices[x], sizeof(Color));
    }

    [[gnu::flatten]] static void project(const Projected& given, const Stroke* strokes, std::size_t count,
                                         int targetStride) {
        const Projected picture = given;
        const Sampler sampler(picture);
        const typename Colors::Pen pen(picture.dye);
        for (std::size_t i = 0; i < count; ++i) {
            Stroke stroke = strokes[i];
            for (; stroke.width > 0; stroke.width -= lanes, stroke.target += lanes) {
                const Words pixels = sampler.read(stroke.sourceX, stroke.sourceY, stroke.width);
                if (picture.cutOut)
                    for (int y = 0; y < stroke.height; ++y)
                        Set::storeOpaque(stroke.target + y * targetStride, pixels, stroke.width);
                else
                    for (int y = 0; y < stroke.height; ++y)
                        pen.draw(stroke.target + y * targetStride, pixels, stroke.width, pen.blend);
                stroke.sourceX += lanes * picture.stepX;
                stroke.sourceY += lanes * picture.stepY;
            }
        }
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
#pragma GCC unroll 4
                    for (int x = 0; x < whole; x += lanes)
                        Set::storeOpaque(target + x, load(source + x), lanes);
                if (whole < blit.width)
                    Set::storeOpaque(target + whole, load(source + whole), blit.width - whole);
            }
        }
    }

    [[gnu::flatten]] static void drawFrontFirst(const Band& given, const Blit* blits, std::size_t count) {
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
    static constexpr int rowsAtOnce = 32;

    /// Reads a vector of pixels along a line. Whole parts and fractions are summed apart, so that both fit in words.
    class Sampler {
    public:
        explicit Sampler(const Projected& picture)
            : picture_(picture), wholes_(laneNumbers() * offsetOf(picture.stepX, picture.stepY)),
              fractionsX_(laneNumbers() * fractionOf(picture.stepX)),
              fractionsY_(laneNumbers() * fractionOf(picture.stepY)),
              neighbours_(!picture.indices && picture.stepY == 0 && picture.stepX >= -one && picture.stepX <= one) {}

        /// Only the first `count` pixels need lie in the picture.
        Words read(std::int64_t x, std::int64_t y, int count) const {
            const std::uint32_t start = offsetOf(x, y);
            Words offsets = wholes_ + ((fractionsX_ + fractionOf(x)) >> fractionBits);
            if constexpr (requires { &Set::permute; }) {
                if (neighbours_) {
                    const int last = (count < lanes ? count : lanes) - 1;
                    const std::uint32_t leftmost = picture_.stepX < 0 ? offsetOf(x + last * picture_.stepX, y) : start;
                    return Set::permute(load(picture_.colors + leftmost), offsets + (start - leftmost));
                }
            }
            offsets += ((fractionsY_ + fractionOf(y)) >> fractionBits) * picture_.width;
            offsets = start + (offsets & firstLanes(count));
            if (picture_.indices)
                offsets = gather(picture_.indices, offsets, std::make_index_sequence<lanes>());
            return gather(picture_.colors, offsets, std::make_index_sequence<lanes>());
        }

    private:
        static constexpr int fractionBits = Projected::fractionBits;
        static constexpr std::int64_t one = std::int64_t{1} << fractionBits;
        static_assert(lanes * one <= std::int64_t{1} << 32);

        static std::uint32_t fractionOf(std::int64_t value) { return value & (one - 1); }
        std::uint32_t offsetOf(std::int64_t x, std::int64_t y) const {
            return (y >> fractionBits) * picture_.width + (x >> fractionBits);
        }

        Projected picture_;
        Words wholes_;
        Words fractionsX_;
        Words fractionsY_;
        bool neighbours_; ///< Whether one load holds all the pixels of a vector, as when a picture is enlarged.
    };

    template <typename Item, std::size_t... Lane>
    static Words gather(const Item* items, Words offsets, std::index_sequence<Lane...> /*lanes*/) {
        return Words{wordOf(items[offsets[Lane]])...};
    }
    static std::uint32_t wordOf(std::uint8_t index) { return index; }
    using Colors::wordOf;

    /// Tests a vector of rows at a time against what is finished, and draws only the rows that show.
    static void drawStrip(const Band& band, const Blit& blit, int left, const std::uint32_t* masks, int firstBit) {
        const int x = blit.x + left;
        const int height = blit.height;
        const std::ptrdiff_t sourceStride = blit.frameWidth;
        const std::ptrdiff_t targetStride = band.width;
        const unsigned shift = x & (stripWidth - 1);
        const std::uint32_t columns = blit.width - left < stripWidth ? (1U << (blit.width - left)) - 1 : ~0U;
        std::uint32_t* near = band.finished + (x >> 5) * band.stripStride + blit.y;
        std::uint32_t* far = near + band.stripStride;
        for (int top = 0; top < height; top += rowsAtOnce) {
            // NOLINTNEXTLINE(modernize-avoid-c-arrays): other files would share the functions of std::array.
            std::uint32_t shownInRow[rowsAtOnce];
            std::uint32_t rows = 0;
            for (int y = top; y < height && y < top + rowsAtOnce; y += lanes) {
                const Words hidden = load(near + y) >> shift | load(far + y) << 1 << (31 - shift);
                const Words shown = load(masks + y) >> firstBit & columns & firstLanes(height - y) & ~hidden;
                store(shownInRow + (y - top), shown);
                rows |= Set::bits(shown) << (y - top);
            }
            if (rows == 0)
                continue;
            for (int y = top; y < height && y < top + rowsAtOnce; y += lanes) {
                const Words shown = load(shownInRow + (y - top));
                store(near + y, load(near + y) | shown << shift);
                store(far + y, load(far + y) | shown >> 1 >> (31 - shift));
            }
            Color* target = band.pixels + (blit.y + top) * targetStride + x;
            const Color* source = blit.source + top * sourceStride + left;
            for (; rows != 0; rows &= rows - 1) {
                const int row = __builtin_ctz(rows);
                const std::uint32_t chosen = shownInRow[row];
                Color* to = target + row * targetStride;
                const Color* from = source + row * sourceStride;
#pragma GCC unroll 8
                for (int column = 0; column < stripWidth; column += lanes)
                    Set::storeChosen(to + column, load(from + column), chosen, column);
            }
        }
    }
};

} // namespace footlight
