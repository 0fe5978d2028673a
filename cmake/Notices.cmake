# Writes `notices`, which go with the player of this build, and `package_copyright`, which goes with an installation.
# They follow from what the programs link, and a library that has no notice here stops the build. The words come from
# the libraries' own packages, so they are always those of the version that is built in.
include(DebianCopyright)
set(notices ${PROJECT_BINARY_DIR}/lib/footlight/notices.txt)
set(package_copyright ${PROJECT_BINARY_DIR}/copyright)

# The functions below add to the `text` of their caller.
function(add_notice title terms)
  string(STRIP "${terms}" terms)
  set(text "${text}\n\n======== ${title} ========\n\n${terms}\n" PARENT_SCOPE)
endfunction()

# Gives the part of a file that a regular expression matches.
function(read_terms variable file part)
  file(READ ${file} terms)
  if(NOT terms MATCHES "${part}")
    message(FATAL_ERROR "${file} no longer holds the expected notice")
  endif()
  set(${variable} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

function(add_file_notice title file part)
  read_terms(terms ${file} "${part}")
  add_notice("${title}" "${terms}")
  return(PROPAGATE text)
endfunction()

# add_package_notice(TITLE PACKAGE [regular expressions for the files that are built in and have terms of their own])
function(add_package_notice title package)
  list(JOIN ARGN "|" used)
  set(file /usr/share/doc/${package}/copyright)
  set(terms "Its terms come with its source.")
  if(EXISTS ${file} OR FOOTLIGHT_RUNTIME_LIBRARIES)
    debian_notice(terms ${file} "(${used})$")
  endif()
  add_notice("${title}" "${terms}")
  return(PROPAGATE text)
endfunction()

# Debian cuts fonts-terminus from another program's source, and gives it that program's copyright file. So the holders
# come from the font itself, and the licence from the package that is made from the typeface's own source.
function(add_font_notice)
  file(STRINGS ${FOOTLIGHT_FONT} holders REGEX "Copyright.*Zhekov.*SIL Open Font License, Version 1\\.1" LIMIT_COUNT 1)
  if(NOT holders)
    message(FATAL_ERROR "${FOOTLIGHT_FONT} does not say that it is Terminus, under the SIL Open Font License")
  endif()
  string(REGEX MATCH "Copyright.*Version 1\\.1" holders "${holders}")
  string(REGEX REPLACE "\\\\?; " "\n" holders "${holders}")
  set(file /usr/share/doc/fonts-terminus-otb/copyright)
  set(licence "The licence is at https://openfontlicense.org.")
  if(EXISTS ${file} OR FOOTLIGHT_RUNTIME_LIBRARIES)
    read_terms(licence ${file} "(Copyright \\(c\\)[^=]+DEALINGS IN THE FONT SOFTWARE\\.)")
  endif()
  add_notice("Footlight's built-in font" "\
This is a Modified Version of Terminus (TTF): five sizes of its bitmaps. It
bears neither of the Reserved Font Names, \"Terminus Font\" and \"Terminus (TTF)\".

${holders}

${licence}")
  return(PROPAGATE text)
endfunction()

# For the classes of LineBreak.txt. The package's copyright file is not machine-readable.
function(add_unicode_notice)
  set(file /usr/share/doc/unicode-data/copyright)
  set(terms "Its terms are at https://www.unicode.org/copyright.html.")
  if(EXISTS ${file} OR FOOTLIGHT_RUNTIME_LIBRARIES)
    read_terms(terms ${file} "(COPYRIGHT AND PERMISSION NOTICE.+of the copyright holder\\.)")
  endif()
  add_notice("Unicode's data" "${terms}")
  return(PROPAGATE text)
endfunction()

function(add_library_notice target)
  if(target STREQUAL "CLI11::CLI11")
    add_package_notice(CLI11 libcli11-dev)
  elseif(target STREQUAL "fmt::fmt")
    add_package_notice(fmt libfmt-dev)
  elseif(target STREQUAL "Freetype::Freetype")
    add_package_notice(FreeType libfreetype-dev "src/(base/(ftbase|fthash|fterrors)|(cff|psaux|sfnt|truetype)/).*")
  elseif(target STREQUAL "nlohmann_json::nlohmann_json")
    add_package_notice("JSON for Modern C++" nlohmann-json3-dev "include/.*")
  elseif(target STREQUAL "PkgConfig::harfbuzz")
    add_package_notice(HarfBuzz libharfbuzz-dev "src/hb-.*")
  elseif(target STREQUAL "PkgConfig::minizip")
    add_package_notice(minizip libminizip-dev)
  elseif(target STREQUAL "PkgConfig::spng")
    add_package_notice(libspng libspng-dev "spng/.*")
  elseif(target STREQUAL "PkgConfig::utf8proc")
    add_package_notice(utf8proc libutf8proc-dev utf8proc_data.c)
  elseif(target STREQUAL "PkgConfig::vorbisfile")
    add_package_notice(libogg libogg-dev)
    add_package_notice(libvorbis libvorbis-dev)
  elseif(target STREQUAL "SDL2::SDL2")
    add_sdl_notice()
  elseif(target STREQUAL "tl::expected")
    add_package_notice(tl::expected libexpected-dev)
  elseif(target STREQUAL "ZLIB::ZLIB")
    add_package_notice(zlib zlib1g-dev)
  elseif(NOT target STREQUAL "SDL2::SDL2main")
    message(FATAL_ERROR "${target} is linked into a program, and needs a notice in cmake/Notices.cmake")
  endif()
  return(PROPAGATE text)
endfunction()

function(add_sdl_notice)
  set(used "include/SDL_(egl|opengl).*" "src/(hidapi|libm|stdlib)/.*")
  if(WIN32)
    add_package_notice(SDL libsdl2-dev ${used} "src/main/windows/.*")
  else()
    add_package_notice(SDL libsdl2-dev ${used} "wayland-protocols/.*")
  endif()
  if(FOOTLIGHT_RUNTIME_LIBRARIES AND NOT WIN32)
    # Debian's list lacks these two.
    set(sources ${FOOTLIGHT_RUNTIME_LIBRARIES}/../sources/libsdl2/src)
    add_file_notice("SDL: edid-parse" ${sources}/video/x11/edid-parse.c "^/\\*\n(.*DEALINGS IN THE SOFTWARE\\.)")
    add_file_notice("SDL: imKStoUCS" ${sources}/events/imKStoUCS.c "^/\\*\n(.*DEALINGS IN THE SOFTWARE\\.)")
  endif()
  return(PROPAGATE text)
endfunction()

# What the compiler puts into a ready-made player.
function(add_toolchain_notices)
  if(EMSCRIPTEN)
    add_file_notice(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE "(.+)")
    add_file_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT "(.+)")
    add_file_notice("LLVM's libc++, libc++abi, libunwind and compiler-rt"
                    ${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT "^=+\n(.+)")
    return(PROPAGATE text)
  endif()
  add_notice("GCC's libstdc++ and libgcc" "\
Copyright (C) Free Software Foundation, Inc. The GCC Runtime Library
Exception, version 3.1, lets a program that holds them be given out under any
terms: https://www.gnu.org/licenses/gcc-exception-3.1.html")
  if(MINGW)
    add_package_notice(MinGW-w64 mingw-w64-common "mingw-w64-crt/(crt|gdtoa|math|misc|stdio)/.*"
                       "mingw-w64-libraries/winpthreads/(\\*|include/.*|src/.*)")
  endif()
  return(PROPAGATE text)
endfunction()

# The third-party targets that a program links, through all of its layers.
function(linked_libraries variable program)
  set(waiting ${program})
  set(seen "")
  while(waiting)
    list(POP_FRONT waiting target)
    if(NOT target IN_LIST seen)
      list(APPEND seen ${target})
      if(TARGET ${target} AND NOT target MATCHES "::")
        get_property(links TARGET ${target} PROPERTY LINK_LIBRARIES)
        string(REGEX MATCHALL "[A-Za-z0-9_-]+(::[A-Za-z0-9_-]+)?" links "${links}")
        list(APPEND waiting ${links})
      endif()
    endif()
  endwhile()
  list(FILTER seen INCLUDE REGEX "::")
  list(SORT seen CASE INSENSITIVE)
  set(${variable} ${seen} PARENT_SCOPE)
endfunction()

function(write_notices output text)
  add_file_notice(Footlight ${PROJECT_SOURCE_DIR}/LICENSE "(.+)")
  add_font_notice()
  add_unicode_notice()
  add_package_notice(xxHash libxxhash-dev) # Only a header, with no target.
  foreach(library ${ARGN})
    add_library_notice(${library})
  endforeach()
  if(FOOTLIGHT_RUNTIME_LIBRARIES)
    add_toolchain_notices()
  endif()
  file(WRITE ${output}.new "${text}")
  file(COPY_FILE ${output}.new ${output} ONLY_IF_DIFFERENT)
  file(REMOVE ${output}.new)
endfunction()

function(write_all_notices)
  if(EMSCRIPTEN)
    linked_libraries(libraries footlight-engine)
  else()
    linked_libraries(libraries footlight-player)
  endif()
  write_notices(${notices} "\
This game was made with Footlight, and belongs to its makers. The
program that plays it uses the software below, whose notices must
stay with it. It is based in part on the work of the FreeType Team." ${libraries})

  if(TARGET footlight)
    linked_libraries(libraries footlight)
    # These are the system's shared libraries, of which an installation holds no copy.
    list(FILTER libraries EXCLUDE REGEX "^(Qt6::.*|GIF::GIF|PkgConfig::(mpg123|openmpt|sndfile|vorbisenc|webp|zstd))$")
  endif()
  write_notices(${package_copyright} "\
Footlight's programs use the software below. They are based in part on the
work of the FreeType Team. Other libraries, such as Qt, are loaded from the
system's own packages. Each ready-made player in lib/footlight has its own
notices: beside it in notices.txt, or within player.html." ${libraries})
endfunction()
cmake_language(DEFER CALL write_all_notices)

if(FOOTLIGHT_RUNTIME_LIBRARIES AND NOT EMSCRIPTEN)
  install(FILES ${notices} DESTINATION . COMPONENT runtime)
endif()
