#pragma once

#include <fstream>
#include <unistd.h>

namespace footlight::test {

inline constexpr std::size_t mebibyte = 1 << 20;

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool freesMemory = false; // A sanitizer holds freed memory back, and adds its own.
#elif defined(__has_feature)
inline constexpr bool freesMemory = !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer);
#else
inline constexpr bool freesMemory = true;
#endif

/// The memory that this process really takes.
inline std::size_t residentBytes() {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * sysconf(_SC_PAGESIZE);
}

} // namespace footlight::test
