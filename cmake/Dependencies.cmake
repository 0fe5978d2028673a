# Every third-party library, as the targets that the layers link. cmake/packages.txt names their Debian packages.

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Freetype REQUIRED)
find_package(ZLIB REQUIRED)
pkg_check_modules(harfbuzz REQUIRED IMPORTED_TARGET harfbuzz)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)
pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(vorbisfile REQUIRED IMPORTED_TARGET vorbisfile vorbis ogg)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

if(MINGW)
  add_link_options(-Wl,--stack,8388608) # As deep as on Linux.
endif()

if(FOOTLIGHT_EDITOR)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Test LinguistTools)
  # Qt would define each test's absolute folders, which nothing here reads and which defeat ccache.
  set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
  # moc 6.4 trips over <concepts>, and needs nothing from the standard library.
  list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+(/|$)")
endif()
