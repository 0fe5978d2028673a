#pragma once

#include <fstream>

#ifdef __linux__
#include <unistd.h>
#endif

namespace footlight::test {

inline constexpr std::size_t mebibyte = 1 << 20;

#ifndef __linux__
inline constexpr bool freesMemory = false; // It cannot be measured.
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool freesMemory = false; // A sanitizer holds freed memory back, and adds its own.
#elif defined(__has_feature)
inline constexpr bool freesMemory = !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer);
#else
inline constexpr bool freesMemory = true;
#endif

/// The memory that this process really takes.
inline std::size_t residentBytes() {
#ifdef __linux__
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * sysconf(_SC_PAGESIZE);
#else
    return 0;
#endif
}

} // namespace footlight::test
