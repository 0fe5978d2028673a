# The third-party libraries of the ready-made players: static, small, and from Debian's source packages.
# build.sh configures this once for each platform, with SOURCES set to where they are unpacked.
cmake_minimum_required(VERSION 3.25)
project(FootlightLibraries LANGUAGES C CXX)

add_compile_options(-w -ffp-contract=off -ffunction-sections -fdata-sections)
if(EMSCRIPTEN)
  add_compile_options(-sSUPPORT_LONGJMP=wasm -Oz)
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
     ${SOURCES}/freetype/include/ ${SOURCES}/libogg/include/ogg ${SOURCES}/libvorbis/include/vorbis DESTINATION ${headers})
file(COPY ${SOURCES}/zlib/contrib/minizip DESTINATION ${headers} FILES_MATCHING PATTERN *.h)
install(DIRECTORY ${headers} DESTINATION .)

library(z zlib adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
target_compile_options(z PRIVATE -O2)
target_compile_definitions(z PRIVATE DYNAMIC_CRC_TABLE)
library(minizip zlib/contrib/minizip ioapi unzip zip)
target_compile_definitions(minizip PRIVATE NOCRYPT NOUNCRYPT USE_FILE32API)
library(spng libspng/spng spng)
target_compile_options(spng PRIVATE -O2)
target_compile_definitions(spng PRIVATE SPNG_STATIC)
library(utf8proc utf8proc utf8proc)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)

foreach(bits 16 32 64)
  set(SIZE${bits} int${bits}_t)
  set(USIZE${bits} uint${bits}_t)
endforeach()
block()
  set(INCLUDE_INTTYPES_H 0)
  set(INCLUDE_STDINT_H 1)
  set(INCLUDE_SYS_TYPES_H 0)
  configure_file(${SOURCES}/libogg/include/ogg/config_types.h.in ${headers}/ogg/config_types.h)
endblock()
library(ogg libogg/src bitwise framing)

library(vorbis libvorbis/lib bitrate block codebook envelope floor0 floor1 info lpc lsp mapping0 mdct psy registry res0
        sharedbook smallft synthesis vorbisfile window)

library(freetype freetype/src base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm base/ftsystem cff/cff
        gzip/ftgzip psaux/psaux psnames/psnames sfnt/sfnt smooth/smooth truetype/truetype)
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY)
# The folder freetype/ here holds our choice of its modules and options.
target_include_directories(freetype BEFORE PRIVATE ${PROJECT_SOURCE_DIR})

# HarfBuzz only shapes, by OpenType's tables: the engine gives it no others, and measures the glyphs itself.
add_library(harfbuzz STATIC ${SOURCES}/harfbuzz/src/harfbuzz.cc)
install(TARGETS harfbuzz DESTINATION lib)
file(GLOB public ${SOURCES}/harfbuzz/src/hb*.h)
file(COPY ${public} DESTINATION ${headers})
target_compile_features(harfbuzz PRIVATE cxx_std_17)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti -fno-threadsafe-statics)
foreach(part AAT ATEXIT BITMAP BUFFER_MESSAGE BUFFER_SERIALIZE BUFFER_VERIFY CFF COLOR DRAW ERRNO FACE_COLLECT_UNICODES
        FALLBACK_SHAPE GETENV HINTING LAYOUT_COLLECT_GLYPHS LAYOUT_FEATURE_PARAMS LAYOUT_UNUSED MATH META METRICS MMAP
        NAME OPEN OT_FONT OT_KERN SETLOCALE STYLE SUBSET_LAYOUT VERTICAL)
  target_compile_definitions(harfbuzz PRIVATE HB_NO_${part})
endforeach()
if(EMSCRIPTEN)
  target_compile_definitions(harfbuzz PRIVATE HB_NO_MT)
endif()

if(NOT EMSCRIPTEN)
  foreach(part SHARED TEST HAPTIC POWER SENSOR VULKAN KMSDRM RPI VIVANTE RENDER_D3D DISKAUDIO OSS ESD ARTS NAS JACK SNDIO
          LIBSAMPLERATE HIDAPI_LIBUSB VIRTUAL_JOYSTICK WAYLAND_QT_TOUCH)
    set(SDL_${part} OFF CACHE BOOL "")
  endforeach()
  set(SDL_STATIC_PIC ON CACHE BOOL "")
  set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
  # The player draws for itself, and of SDL's blitters needs only the plain conversion between formats.
  add_compile_definitions(SDL_LEAN_AND_MEAN=1 SDL_HAVE_BLIT_N=1)
  if(LINUX)
    # No exception passes through SDL.
    add_compile_options(-fno-asynchronous-unwind-tables)
    # Its checks link the host's ALSA and X11, which need a newer glibc than the toolchain has, but must not find that glibc.
    file(CREATE_LINK /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/libasound.so ${PROJECT_BINARY_DIR}/libasound.so SYMBOLIC)
    set(CMAKE_EXE_LINKER_FLAGS "\"-L${PROJECT_BINARY_DIR}\" -Wl,--allow-shlib-undefined")
    set(CMAKE_POLICY_DEFAULT_CMP0056 NEW) # Gives those flags to the checks.
  endif()
  add_subdirectory(${SOURCES}/libsdl2 sdl)
endif()

if(LINUX)
  # SDL leaves out, without a word, what its checks do not find.
  foreach(part AUDIO_DRIVER_ALSA_DYNAMIC AUDIO_DRIVER_PULSEAUDIO_DYNAMIC VIDEO_DRIVER_WAYLAND_DYNAMIC
          VIDEO_DRIVER_X11_DYNAMIC VIDEO_DRIVER_X11_SUPPORTS_GENERIC_EVENTS)
    get_directory_property(found DIRECTORY ${SOURCES}/libsdl2 DEFINITION SDL_${part})
    if(NOT found)
      message(FATAL_ERROR "SDL would be built without SDL_${part}")
    endif()
  endforeach()
endif()
