#include "engine/draw/vector_kernels.h"

namespace footlight {
namespace {

struct Vector128 {
    using Words = std::uint32_t __attribute__((vector_size(16)));
    using Halves = std::uint16_t __attribute__((vector_size(16)));
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
    using Signed = std::int32_t __attribute__((vector_size(16)));
    static constexpr Words laneBits{1, 2, 4, 8};

    static std::uint32_t bits(Words words) {
        const Words set = reinterpret_cast<Words>(words != 0) & laneBits;
        return set[0] | set[1] | set[2] | set[3];
    }
    static void storeOpaque(Color* target, Words pixels, int count) {
        storeWhere(target, pixels, reinterpret_cast<Signed>(pixels) >> 31 & (Signed{0, 1, 2, 3} < count));
    }
    static void storeChosen(Color* target, Words pixels, std::uint32_t chosen, int first) {
        storeWhere(target, pixels, (chosen & (laneBits << first)) == laneBits << first);
    }
    static void storeWhere(void* target, Words pixels, Signed where) {
        Words under;
        __builtin_memcpy(&under, target, sizeof under);
        under ^= (under ^ pixels) & reinterpret_cast<Words>(where);
        __builtin_memcpy(target, &under, sizeof under);
    }
};

using Loops = VectorKernels<Vector128>;

} // namespace

void dabIn128Bits(const Dabs& dabs) {
    Loops::dab(dabs);
}

const Kernels vector128Kernels{"vector128",        Loops::blend,          Loops::lookUp, Loops::project,
                               Loops::drawInOrder, Loops::drawFrontFirst, dabIn128Bits,  Loops::shine};

} // namespace footlight
