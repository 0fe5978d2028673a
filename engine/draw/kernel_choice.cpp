#include "engine/draw/kernel_choice.h"

#include "engine/base/processor.h"

#include <vector>

namespace footlight {

std::span<const Kernels* const> supportedKernels() {
    static const std::vector<const Kernels*> supported = [] {
        std::vector<const Kernels*> found{&plainKernels, &vector128Kernels};
#ifdef __x86_64__
        if (hasAvx2())
            found.push_back(&avx2Kernels);
        if (hasQuickAvx512())
            found.push_back(&avx512Kernels);
#endif
        return found;
    }();
    return supported;
}

} // namespace footlight
