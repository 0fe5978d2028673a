# The third-party libraries of the ready-made players: static, small, and from Debian's source packages.
# build.sh configures this once for each platform, with SOURCES set to where they are unpacked.
cmake_minimum_required(VERSION 3.25)
project(FootlightLibraries LANGUAGES C)

add_compile_options(-w -ffp-contract=off -ffunction-sections -fdata-sections)
if(EMSCRIPTEN)
  add_compile_options(-sSUPPORT_LONGJMP=wasm)
endif()
set(headers ${PROJECT_BINARY_DIR}/include)
include_directories(${headers})

# library(NAME FOLDER sources...): each source is FOLDER/SOURCE.c.
function(library name folder)
  list(TRANSFORM ARGN REPLACE ".+" "${SOURCES}/${folder}/\\0.c")
  add_library(${name} STATIC ${ARGN})
  install(TARGETS ${name} DESTINATION lib)
endfunction()

file(COPY ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h ${SOURCES}/libspng/spng/spng.h ${SOURCES}/utf8proc/utf8proc.h
     ${SOURCES}/freetype/include/ DESTINATION ${headers})
file(COPY ${SOURCES}/zlib/contrib/minizip DESTINATION ${headers} FILES_MATCHING PATTERN *.h)
install(DIRECTORY ${headers} DESTINATION .)

library(z zlib adler32 compress crc32 deflate inffast inflate inftrees trees zutil)
target_compile_options(z PRIVATE -O2)
library(minizip zlib/contrib/minizip ioapi unzip zip)
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT USE_FILE32API)
library(spng libspng/spng spng)
target_compile_options(spng PRIVATE -O2)
target_compile_definitions(spng PRIVATE SPNG_STATIC)
library(utf8proc utf8proc utf8proc)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)

# FreeType reads TrueType and OpenType alone. The engine asks for no hinting, so pixels agree without it.
library(freetype freetype/src base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm base/ftsystem cff/cff
        gzip/ftgzip psaux/psaux psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB)
set(original ${SOURCES}/freetype/include/freetype/config)
file(STRINGS ${original}/ftmodule.h modules REGEX " (tt_driver|cff_driver|psaux|psnames|sfnt|ft_smooth)")
list(JOIN modules "\n" modules)
file(WRITE ${headers}/freetype/config/ftmodule.h "${modules}\n")
file(READ ${original}/ftoption.h options)
foreach(option ADOBE_GLYPH_LIST BDF BYTECODE_INTERPRETER COLOR_LAYERS MAC_FONTS SVG USE_LZW)
  string(REGEX REPLACE "\n#define (FT|TT)_CONFIG_OPTION_${option}\n" "\n" options "${options}")
endforeach()
file(WRITE ${headers}/freetype/config/ftoption.h "${options}")

if(NOT EMSCRIPTEN)
  foreach(part SHARED TEST HAPTIC POWER SENSOR VULKAN KMSDRM RPI VIVANTE RENDER_D3D DISKAUDIO OSS ESD ARTS NAS JACK SNDIO
          LIBSAMPLERATE HIDAPI_LIBUSB VIRTUAL_JOYSTICK WAYLAND_QT_TOUCH)
    set(SDL_${part} OFF CACHE BOOL "")
  endforeach()
  set(SDL_STATIC_PIC ON CACHE BOOL "")
  set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
  # The player draws for itself, and of SDL's blitters needs only the plain conversion between formats.
  add_compile_definitions(SDL_LEAN_AND_MEAN=1 SDL_HAVE_BLIT_N=1)
  add_subdirectory(${SOURCES}/libsdl2 sdl)
endif()
