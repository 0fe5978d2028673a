# find_package(Footlight) gives Footlight::Engine, and Footlight::Desktop for a window with sound and gamepads.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Freetype)
find_dependency(nlohmann_json)
find_dependency(PkgConfig)
find_dependency(SDL2)
find_dependency(tl-expected)
find_dependency(ZLIB)
pkg_check_modules(minizip REQUIRED QUIET IMPORTED_TARGET minizip)
pkg_check_modules(spng REQUIRED QUIET IMPORTED_TARGET spng)
pkg_check_modules(utf8proc REQUIRED QUIET IMPORTED_TARGET libutf8proc)

include(${CMAKE_CURRENT_LIST_DIR}/FootlightTargets.cmake)
