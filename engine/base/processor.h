#pragma once

namespace footlight {

#ifdef __x86_64__
inline bool hasAvx2() {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
}

/// The processors that have VBMI are also those that do not slow down for AVX-512.
inline bool hasQuickAvx512() {
    return __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512dq");
}
#endif

} // namespace footlight
