#ifdef __x86_64__

#include "engine/draw/vector_kernels.h"

#include <immintrin.h>

namespace footlight {
namespace {

struct Avx2 {
    using Words = std::uint32_t __attribute__((vector_size(32)));
    using Halves = std::uint16_t __attribute__((vector_size(32)));
    using Bytes = std::uint8_t __attribute__((vector_size(32)));
    using Signed = std::int32_t __attribute__((vector_size(32)));

    static std::uint32_t bits(Words words) { return _mm256_movemask_ps(reinterpret_cast<__m256>(words == 0)) ^ 0xFF; }
    static Words permute(Words words, Words order) {
        return reinterpret_cast<Words>(
            _mm256_permutevar8x32_epi32(reinterpret_cast<__m256i>(words), reinterpret_cast<__m256i>(order)));
    }
    static void storeOpaque(Color* target, Words pixels, int count) {
        storeWhereNegative(target, pixels, pixels & reinterpret_cast<Words>(Signed{0, 1, 2, 3, 4, 5, 6, 7} < count));
    }
    static void storeChosen(Color* target, Words pixels, std::uint32_t chosen, int first) {
        storeWhereNegative(target, pixels, (Words{} + chosen) << (Words{31, 30, 29, 28, 27, 26, 25, 24} - first));
    }
    /// AVX2's masked store is slower than this on AMD's processors.
    static void storeWhereNegative(Color* target, Words pixels, Words where) {
        auto* floats = reinterpret_cast<float*>(target);
        _mm256_storeu_ps(floats, _mm256_blendv_ps(_mm256_loadu_ps(floats), reinterpret_cast<__m256>(pixels),
                                                  reinterpret_cast<__m256>(where)));
    }
};

using Loops = VectorKernels<Avx2>;

} // namespace

const Kernels avx2Kernels{"avx2",         Loops::blend,       Loops::lookUp,
                          Loops::project, Loops::drawInOrder, Loops::drawFrontFirst,
                          dabIn128Bits,   Loops::shine};

} // namespace footlight

#endif
