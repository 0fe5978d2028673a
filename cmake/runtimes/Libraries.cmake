# Stands in for Dependencies.cmake when a ready-made player is built: the same targets, but static, and from the
# folder FOOTLIGHT_RUNTIME_LIBRARIES that build.sh has filled.
set(libraries ${FOOTLIGHT_RUNTIME_LIBRARIES})

# Libraries that are only headers come from the host, through links that keep the host's other headers out of reach.
set(host_headers ${PROJECT_BINARY_DIR}/host-include)
file(MAKE_DIRECTORY ${host_headers})
foreach(name fmt nlohmann tl xxhash.h)
  file(CREATE_LINK /usr/include/${name} ${host_headers}/${name} SYMBOLIC)
endforeach()
set(XXHASH_FOLDER ${host_headers} CACHE PATH "")
include_directories(SYSTEM ${libraries}/include ${host_headers})
foreach(target fmt::fmt nlohmann_json::nlohmann_json tl::expected)
  add_library(${target} INTERFACE IMPORTED)
endforeach()
# A fixed separator keeps fmt from linking the standard library's locales.
add_compile_definitions(FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','" SPNG_STATIC UTF8PROC_STATIC)

function(static_library target name)
  add_library(${target} STATIC IMPORTED)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${libraries}/lib/lib${name}.a)
  target_link_libraries(${target} INTERFACE ${ARGN})
endfunction()
static_library(ZLIB::ZLIB z)
static_library(Freetype::Freetype freetype ZLIB::ZLIB)
static_library(PkgConfig::harfbuzz harfbuzz)
static_library(PkgConfig::minizip minizip ZLIB::ZLIB)
static_library(PkgConfig::spng spng ZLIB::ZLIB)
static_library(PkgConfig::utf8proc utf8proc)
static_library(ogg ogg)
static_library(PkgConfig::vorbisfile vorbis ogg)

include(runtimes/SmallCode)

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128)
  target_compile_definitions(fmt::fmt INTERFACE FMT_USE_FLOAT=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)
  add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
  return()
endif()

find_package(SDL2 REQUIRED CONFIG PATHS ${libraries} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(-s -Wl,--gc-sections)
if(WIN32)
  # The stack is as deep as on Linux, so that a game that nests deeply plays on both.
  add_link_options(-static -Wl,--stack,8388608 -Wl,--no-insert-timestamp)
else()
  add_link_options(-static-libstdc++ -static-libgcc -Wl,--as-needed)
  # LLD keeps one of any functions that are alike, and of any texts that end alike.
  add_link_options(-fuse-ld=lld -Wl,--icf=all -Wl,-O2)
endif()
