#ifdef __x86_64__

#include "engine/draw/vector_kernels.h"

#include <immintrin.h>

namespace footlight {
namespace {

struct Avx512 {
    using Words = std::uint32_t __attribute__((vector_size(64)));
    using Halves = std::uint16_t __attribute__((vector_size(64)));
    using Bytes = std::uint8_t __attribute__((vector_size(64)));

    static __m512i raw(Words words) { return reinterpret_cast<__m512i>(words); }
    static std::uint32_t bits(Words words) { return _mm512_test_epi32_mask(raw(words), raw(words)); }
    static Words permute(Words words, Words order) {
        return reinterpret_cast<Words>(_mm512_maskz_permutexvar_epi32(0xFFFF, raw(order), raw(words)));
    }
    static void storeOpaque(Color* target, Words pixels, int count) {
        const __mmask16 opaque = _mm512_movepi32_mask(raw(pixels));
        _mm512_mask_storeu_epi32(target, count < 16 ? opaque & ((1U << count) - 1) : opaque, raw(pixels));
    }
    static void storeChosen(Color* target, Words pixels, std::uint32_t chosen, int first) {
        _mm512_mask_storeu_epi32(target, static_cast<__mmask16>(chosen >> first), raw(pixels));
    }
};

using Loops = VectorKernels<Avx512>;

/// One channel of all 256 colours of a palette, in registers.
class Channel {
public:
    Channel(const Color* palette, int channel) {
        // Every fourth byte of a pair of vectors, twice over.
        const __m512i picks = Avx512::raw((Loops::laneNumbers() & 7) * 0x10101010 + 0x0C080400 + channel * 0x01010101);
        const auto pick = [picks](const Color* colors) {
            return _mm512_permutex2var_epi8(_mm512_loadu_si512(colors), picks, _mm512_loadu_si512(colors + 16));
        };
        const auto quarter = [&](int first) {
            return _mm512_mask_blend_epi32(0xFF00, pick(palette + first), pick(palette + first + 32));
        };
        first_ = quarter(0);
        second_ = quarter(64);
        third_ = quarter(128);
        fourth_ = quarter(192);
    }

    __m512i at(__m512i indices) const {
        return _mm512_mask_blend_epi8(_mm512_movepi8_mask(indices), _mm512_permutex2var_epi8(first_, indices, second_),
                                      _mm512_permutex2var_epi8(third_, indices, fourth_));
    }

private:
    __m512i first_;
    __m512i second_;
    __m512i third_;
    __m512i fourth_;
};

[[gnu::flatten]] void lookUp(Color* row, const std::uint8_t* indices, int count, const Color* palette) {
    constexpr int atOnce = 64;
    int x = 0;
    if (count >= atOnce) {
        const Channel red(palette, 0);
        const Channel green(palette, 1);
        const Channel blue(palette, 2);
        const Channel alpha(palette, 3);
        for (; x + atOnce <= count; x += atOnce) {
            // Unpacking works within each quarter of a vector, so the indices are dealt out to suit it.
            const Avx512::Words inOrder = Loops::load(indices + x);
            const __m512i dealt = Avx512::raw(
                __builtin_shufflevector(inOrder, inOrder, 0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15));
            const __m512i lowRedGreen = _mm512_unpacklo_epi8(red.at(dealt), green.at(dealt));
            const __m512i highRedGreen = _mm512_unpackhi_epi8(red.at(dealt), green.at(dealt));
            const __m512i lowBlueAlpha = _mm512_unpacklo_epi8(blue.at(dealt), alpha.at(dealt));
            const __m512i highBlueAlpha = _mm512_unpackhi_epi8(blue.at(dealt), alpha.at(dealt));
            _mm512_storeu_si512(row + x, _mm512_unpacklo_epi16(lowRedGreen, lowBlueAlpha));
            _mm512_storeu_si512(row + x + 16, _mm512_unpackhi_epi16(lowRedGreen, lowBlueAlpha));
            _mm512_storeu_si512(row + x + 32, _mm512_unpacklo_epi16(highRedGreen, highBlueAlpha));
            _mm512_storeu_si512(row + x + 48, _mm512_unpackhi_epi16(highRedGreen, highBlueAlpha));
        }
    }
    Loops::lookUp(row + x, indices + x, count - x, palette);
}

} // namespace

const Kernels avx512Kernels{"avx512",       Loops::blend,       lookUp,
                            Loops::project, Loops::drawInOrder, Loops::drawFrontFirst,
                            dabIn128Bits,   Loops::shine,       true};

} // namespace footlight

#endif
