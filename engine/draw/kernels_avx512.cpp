#ifdef __x86_64__

#include "engine/draw/vector_kernels.h"

#include <immintrin.h>

namespace footlight {
namespace {

struct Avx512 {
    using Words = std::uint32_t __attribute__((vector_size(64)));
    using Halves = std::uint16_t __attribute__((vector_size(64)));

    static __m512i raw(Words words) { return reinterpret_cast<__m512i>(words); }
    static std::uint32_t bits(Words words) { return _mm512_test_epi32_mask(raw(words), raw(words)); }
    static void storeOpaque(Color* target, Words pixels, int count) {
        const __mmask16 opaque = _mm512_movepi32_mask(raw(pixels));
        _mm512_mask_storeu_epi32(target, count < 16 ? opaque & ((1U << count) - 1) : opaque, raw(pixels));
    }
    static void storeChosen(Color* target, Words pixels, std::uint32_t chosen) {
        _mm512_mask_storeu_epi32(target, static_cast<__mmask16>(chosen), raw(pixels));
    }
};

using Loops = VectorKernels<Avx512>;

} // namespace

const Kernels avx512Kernels{"avx512", Loops::blend, Loops::lookUp, Loops::drawInOrder, Loops::drawFrontFirst};

} // namespace footlight

#endif
