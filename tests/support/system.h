#pragma once

#include <QTest>

namespace footlight::test {

#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// Windows lets only administrators make symbolic links.
inline constexpr bool makesLinks = !isWindows;

} // namespace footlight::test

#define SKIP_WITHOUT_LINKS()                                                                                           \
    if (!footlight::test::makesLinks)                                                                                  \
    QSKIP("links cannot be made here")
