#pragma once

#include "engine/draw/kernels.h"

// As for vector_kernels.h, this calls no inline function that other files could share.
namespace footlight {

/// Arithmetic on vectors of colours, and the kernels that are little else. `Set` is as for `VectorKernels`.
template <typename Set>
class VectorColors {
public:
    using Words = Set::Words;
    using Halves = Set::Halves;
    using Bytes = Set::Bytes;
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
        return reinterpret_cast<Words>(reinterpret_cast<Signed>(laneNumbers()) < count);
    }

    [[gnu::flatten]] static void blend(const Block& block, const Dye& dye) {
        const Pen pen(dye);
        const bool replaces = block.cutOut && dye.tint.a == 255;
        switch (dye.blend) {
        case Blend::Normal:
            replaces ? blendCutOut<Blend::Normal>(block, pen) : blendAny<Blend::Normal>(block, pen);
            break;
        case Blend::Add: replaces ? blendCutOut<Blend::Add>(block, pen) : blendAny<Blend::Add>(block, pen); break;
        case Blend::Multiply:
            replaces ? blendCutOut<Blend::Multiply>(block, pen) : blendAny<Blend::Multiply>(block, pen);
            break;
        }
    }

    [[gnu::flatten]] static void dab(const Dabs& dabs) {
        switch (dabs.blend) {
        case Blend::Normal: dabWith<Blend::Normal>(dabs); break;
        case Blend::Add: dabWith<Blend::Add>(dabs); break;
        case Blend::Multiply: dabWith<Blend::Multiply>(dabs); break;
        }
    }

    [[gnu::flatten]] static void shine(const Shine& given) {
        const Shine light = given;
        const Halves color = halves(Words{} + wordOf(light.color));
        const Halves redBlue = color & 255;
        const Halves green = color >> 8;
        for (std::size_t i = 0; i < light.count; ++i) {
            const Beam beam = light.beams[i];
            const Halves level = Halves{} + beam.level;
            const Halves thresholds = halves(load(beam.thresholds));
            for (int x = 0; x < beam.width; x += lanes) {
                Halves bright = least((level - least(level, halves(load(beam.falloff + x)))) >> 4, Halves{} + 255);
                bright = least((((bright * bright + 255) >> 8) + thresholds) & light.keptBits, Halves{} + 255);
                const Words added = words((redBlue * bright + 255) >> 8 | ((green * bright + 255) & 0xFF00));
                store(beam.target + x, sum(load(beam.target + x), added & firstLanes(beam.width - x)));
            }
        }
    }

protected:
    using Signed = decltype(Words{} < Words{});

    static std::uint32_t wordOf(const Color& color) { return __builtin_bit_cast(std::uint32_t, color); }

    /// A dye, ready for vectors.
    struct Pen {
        explicit Pen(const Dye& dye)
            : tint(Words{} + (wordOf(dye.tint) | opaque)), lift(Words{} + (wordOf(dye.lift) & ~opaque)),
              opacity(dye.tint.a), tints((wordOf(dye.tint) | opaque) != ~0U), blend(dye.blend) {}

        /// Alpha stays as it is.
        Words recolor(Words pixels, bool tinted) const {
            return reinterpret_cast<Words>(bytes(tinted ? product(pixels, tint) : pixels) + bytes(lift));
        }
        Words alphaOf(Words pixels, int count) const {
            return divideBy255(halves(pixels >> 24) * opacity) & firstLanes(count);
        }
        /// Blends the first `count` pixels into the target.
        void draw(Color* target, Words pixels, int count, Blend how) const {
            store(target, joined(how, recolor(pixels, tints), load(target), alphaOf(pixels, count)));
        }

        Words tint;
        Words lift;
        std::uint16_t opacity;
        bool tints;
        Blend blend;
    };

private:
    static constexpr std::uint32_t opaque = 0xFF000000;

    static Halves halves(Words vector) { return reinterpret_cast<Halves>(vector); }
    static Bytes bytes(Words vector) { return reinterpret_cast<Bytes>(vector); }
    static Words words(Halves vector) { return reinterpret_cast<Words>(vector); }
    static Halves least(Halves a, Halves b) { return a < b ? a : b; }

    static Words divideBy255(Halves values) {
        values += 128;
        return words((values + (values >> 8)) >> 8);
    }
    /// Byte by byte, as if 255 were 1.
    static Words product(Words a, Words b) {
        return divideBy255((halves(a) & 255) * (halves(b) & 255)) | divideBy255((halves(a) >> 8) * (halves(b) >> 8))
                                                                        << 8;
    }
    /// Byte by byte, up to 255.
    static Words sum(Words a, Words b) {
        const Bytes room = ~bytes(b);
        return reinterpret_cast<Words>((bytes(a) < room ? bytes(a) : room) + bytes(b));
    }
    static Words mix(Words over, Words under, Words alpha) {
        const Halves share = halves(alpha | alpha << 16);
        const Halves rest = 255 - share;
        const Words redBlue = divideBy255((halves(over) & 255) * share + (halves(under) & 255) * rest);
        const Words green = divideBy255((halves(over) >> 8) * share + (halves(under) >> 8) * rest);
        return redBlue | green << 8 | opaque;
    }
    static Words joined(Blend how, Words over, Words under, Words alpha) {
        if (how == Blend::Add)
            return sum(under, mix(over, Words{}, alpha));
        return mix(how == Blend::Multiply ? product(over, under) : over, under, alpha);
    }

    /// Calls `draw` with each vector of the block, and the number of pixels that are left of its row.
    static void forEachVector(const Block& given, const auto& draw) {
        const Block block = given;
        const int whole = block.width / lanes * lanes;
        Color* target = block.target;
        const Color* source = block.source;
        for (int y = 0; y < block.height; ++y, target += block.targetStride, source += block.sourceStride) {
            for (int x = 0; x < whole; x += lanes)
                draw(target + x, load(source + x), lanes);
            if (whole < block.width)
                draw(target + whole, load(source + whole), block.width - whole);
        }
    }

    template <Blend How>
    static void blendAny(const Block& block, const Pen& pen) {
        forEachVector(block, [&](Color* target, Words pixels, int count) { pen.draw(target, pixels, count, How); });
    }

    /// Nothing is mixed, since each pixel either counts in full or not at all.
    template <Blend How>
    static void blendCutOut(const Block& block, const Pen& pen) {
        const auto drawAll = [&](bool tinted) {
            forEachVector(block, [&](Color* target, Words pixels, int count) {
                const Words over = pen.recolor(pixels, tinted);
                if constexpr (How == Blend::Add) {
                    const auto shown = reinterpret_cast<Words>(reinterpret_cast<Signed>(pixels) >> 31);
                    store(target, sum(load(target), over & shown & firstLanes(count)));
                } else {
                    Set::storeOpaque(target, How == Blend::Multiply ? product(over, load(target)) : over, count);
                }
            });
        };
        pen.tints ? drawAll(true) : drawAll(false);
    }

    template <Blend How>
    static void dabWith(const Dabs& given) {
        const Dabs dabs = given;
        for (std::size_t i = 0; i < dabs.count; ++i) {
            const Dab dab = dabs.dabs[i];
            const Words color = Words{} + wordOf(dab.color);
            const std::uint8_t* insets = dabs.insets + dab.size * Dabs::largest;
            const int bottom = dab.y + dab.size < dabs.height ? dab.y + dab.size : dabs.height;
            for (int y = dab.y < 0 ? 0 : dab.y; y < bottom; ++y) {
                const int left = dab.x + insets[y - dab.y];
                const int right = dab.x + dab.size - insets[y - dab.y];
                const int end = right < dabs.width ? right : dabs.width;
                for (int x = left < 0 ? 0 : left; x < end; x += lanes) {
                    Color* target = dabs.pixels + y * dabs.width + x;
                    store(target, joined(How, color, load(target), color >> 24 & firstLanes(end - x)));
                }
            }
        }
    }
};

} // namespace footlight
