#include "engine/draw/kernel_choice.h"

#include <vector>

namespace footlight {

std::span<const Kernels* const> supportedKernels() {
    static const std::vector<const Kernels*> supported = [] {
        std::vector<const Kernels*> found{&plainKernels, &vector128Kernels};
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
            found.push_back(&avx2Kernels);
        // The processors that have VBMI are also those that do not slow down for AVX-512.
        if (__builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512dq"))
            found.push_back(&avx512Kernels);
#endif
        return found;
    }();
    return supported;
}

} // namespace footlight
