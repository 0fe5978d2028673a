# Those libraries of the Windows editor that need no configuring, or whose own builds cannot cross to Windows.
# SOURCES is where Debian's source packages are unpacked. Each is installed so that Dependencies.cmake finds it.
cmake_minimum_required(VERSION 3.25)
project(FootlightWindowsLibraries LANGUAGES C CXX)
add_compile_options(-w)

# library(NAME FOLDER SOURCES patterns... [EXCEPT regex] [INCLUDES folders...] [DEFINES names...])
function(library name folder)
  cmake_parse_arguments(ARG "" "EXCEPT" "SOURCES;INCLUDES;DEFINES" ${ARGN})
  list(TRANSFORM ARG_SOURCES PREPEND ${SOURCES}/${folder}/)
  list(TRANSFORM ARG_INCLUDES PREPEND ${SOURCES}/${folder}/)
  file(GLOB sources ${ARG_SOURCES})
  if(ARG_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/(${ARG_EXCEPT})\\.c(pp)?$")
  endif()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PRIVATE ${ARG_INCLUDES})
  target_compile_definitions(${name} PRIVATE ${ARG_DEFINES})
  install(TARGETS ${name} DESTINATION lib)
endfunction()

# headers(DESTINATION patterns...)
set(headers ${PROJECT_BINARY_DIR}/include)
include_directories(AFTER SYSTEM ${headers})
install(DIRECTORY ${headers} DESTINATION .)
function(headers destination)
  list(TRANSFORM ARGN PREPEND ${SOURCES}/)
  file(GLOB files ${ARGN})
  file(COPY ${files} DESTINATION ${headers}/${destination})
endfunction()

# pkg_config(LINK_FLAGS COMPILE_FLAGS modules...)
function(pkg_config libs cflags)
  foreach(module ${ARGN})
    file(WRITE ${PROJECT_BINARY_DIR}/${module}.pc "Name: ${module}\nDescription:\nVersion: 0\n"
         "Libs: -L\${pcfiledir}/.. ${libs}\nCflags: -I\${pcfiledir}/../../include ${cflags}\n")
    install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION lib/pkgconfig)
  endforeach()
endfunction()

library(z zlib SOURCES *.c EXCEPT "gz.*")
library(minizip zlib/contrib/minizip SOURCES ioapi.c unzip.c zip.c DEFINES NOCRYPT NOUNCRYPT USE_FILE32API)
library(spng libspng SOURCES spng/spng.c DEFINES SPNG_STATIC)
library(utf8proc utf8proc SOURCES utf8proc.c DEFINES UTF8PROC_STATIC)
library(gif giflib SOURCES dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c)
library(zstd libzstd/lib SOURCES common/*.c compress/*.c decompress/*.c DEFINES ZSTD_DISABLE_ASM ZSTD_NO_INLINE)
library(webp libwebp SOURCES sharpyuv/*.c src/*/*.c EXCEPT ".*_(mips.*|msa|neon)" INCLUDES .)
headers(. zlib/zlib.h zlib/zconf.h libspng/spng/spng.h utf8proc/utf8proc.h giflib/gif_lib.h libzstd/lib/zstd*.h)
headers(minizip zlib/contrib/minizip/*.h)
headers(webp libwebp/src/webp/*.h)
pkg_config("-lminizip -lz" "" minizip)
pkg_config("-lspng -lz" -DSPNG_STATIC spng)
pkg_config(-lutf8proc -DUTF8PROC_STATIC libutf8proc)
pkg_config(-lzstd "" libzstd)
pkg_config(-lwebp "" libwebp libwebpdemux libwebpmux)

library(freetype freetype/src DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
        SOURCES autofit/autofit.c base/ftbase.c base/ftbbox.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c
        base/ftmm.c base/ftsystem.c bdf/bdf.c cff/cff.c cid/type1cid.c gzip/ftgzip.c lzw/ftlzw.c pcf/pcf.c pfr/pfr.c
        psaux/psaux.c pshinter/pshinter.c psnames/psnames.c raster/raster.c sdf/sdf.c sfnt/sfnt.c smooth/smooth.c
        svg/svg.c truetype/truetype.c type1/type1.c type42/type42.c winfonts/winfnt.c)
library(harfbuzz harfbuzz SOURCES src/harfbuzz.cc DEFINES HB_NO_AAT HB_NO_COLOR HB_NO_DRAW HB_NO_MATH HB_NO_SUBSET_LAYOUT)
target_compile_options(harfbuzz PRIVATE -fno-exceptions -fno-rtti -Wa,-mbig-obj)
headers(. freetype/include/* harfbuzz/src/hb*.h)
pkg_config(-lharfbuzz "" harfbuzz)

library(ogg libogg SOURCES src/*.c)
library(vorbis libvorbis/lib SOURCES *.c EXCEPT "barkmel|psytune|tone|vorbisenc|vorbisfile" INCLUDES .)
library(vorbisenc libvorbis/lib SOURCES vorbisenc.c INCLUDES .)
library(vorbisfile libvorbis/lib SOURCES vorbisfile.c)
library(opus opus SOURCES celt/*.c silk/*.c silk/float/*.c src/*.c EXCEPT ".*_demo|opus_compare"
        INCLUDES include celt silk silk/float DEFINES OPUS_BUILD USE_ALLOCA HAVE_LRINTF)
library(mp3lame lame SOURCES libmp3lame/*.c INCLUDES include libmp3lame
        DEFINES STDC_HEADERS HAVE_STDINT_H HAVE_LIMITS_H ieee754_float32_t=float)
headers(ogg libogg/include/ogg/*.h)
headers(vorbis libvorbis/include/vorbis/*.h)
headers(opus opus/include/*.h)
headers(lame lame/include/lame.h)
pkg_config(-logg "" ogg)
pkg_config(-lopus "" opus)
pkg_config("-lvorbis -logg" "" vorbis)
pkg_config(-lvorbisenc "" vorbisenc)
pkg_config(-lvorbisfile "" vorbisfile)

# It reads the samples that some modules hold as MP3 or Ogg through the libraries above.
library(openmpt libopenmpt SOURCES common/*.cpp libopenmpt/*.cpp sounddsp/*.cpp soundlib/*.cpp soundlib/plugins/*.cpp
        soundlib/plugins/dmo/*.cpp EXCEPT libopenmpt_test INCLUDES . build/svn_version common src
        DEFINES LIBOPENMPT_BUILD MPT_WITH_MPG123 MPT_WITH_OGG MPT_WITH_VORBIS MPT_WITH_VORBISFILE MPT_WITH_ZLIB
        _FILE_OFFSET_BITS=32 MPG123_NO_LARGENAME)
target_include_directories(openmpt PRIVATE ${CMAKE_INSTALL_PREFIX}/include)
target_compile_options(openmpt PRIVATE -Wa,-mbig-obj)
set_target_properties(openmpt PROPERTIES CXX_STANDARD 17 UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 32
                      UNITY_BUILD_CODE_BEFORE_INCLUDE "#undef interface") # A macro of windows.h.
# These repeat what other files define.
set_source_files_properties(${SOURCES}/libopenmpt/soundlib/plugins/PluginManager.cpp
    ${SOURCES}/libopenmpt/soundlib/SampleFormatVorbis.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
headers(libopenmpt libopenmpt/libopenmpt/libopenmpt*.h)
pkg_config("-lopenmpt -lmpg123 -lvorbisfile -lvorbis -logg -lz" "" libopenmpt)

# Libraries that are only headers come from the host.
file(COPY /usr/include/CLI /usr/include/fmt /usr/include/nlohmann /usr/include/tl /usr/include/xxhash.h
     DESTINATION ${headers})
function(header_package package target)
  file(WRITE ${PROJECT_BINARY_DIR}/${package}Config.cmake "add_library(${target} INTERFACE IMPORTED)
target_include_directories(${target} INTERFACE \${CMAKE_CURRENT_LIST_DIR}/../../../include)
target_compile_definitions(${target} INTERFACE ${ARGN})\n")
  install(FILES ${PROJECT_BINARY_DIR}/${package}Config.cmake DESTINATION lib/cmake/${package})
endfunction()
header_package(CLI11 CLI11::CLI11)
header_package(fmt fmt::fmt FMT_HEADER_ONLY)
header_package(nlohmann_json nlohmann_json::nlohmann_json)
header_package(tl-expected tl::expected)
