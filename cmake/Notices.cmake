# Writes the notices that go with the player of this build, and sets `notices` to that file.
# The libraries' own come from their Debian packages, so they are always those of the version that is built in.
set(notices ${PROJECT_BINARY_DIR}/lib/footlight/notices.txt)

block()
  function(add_notice title file)
    set(terms "Its terms come with its source.\n")
    if(EXISTS ${file})
      file(READ ${file} terms)
    endif()
    set(text "${text}\n\n======== ${title} ========\n\n${terms}" PARENT_SCOPE)
  endfunction()

  string(CONCAT text
      "This game was made with Footlight, and belongs to its makers. The\n"
      "program that plays it holds the software below, whose notices must\n"
      "stay with it. It is based in part on the work of the FreeType Team.\n\n"
      "Each notice covers all of that software's source, including build\n"
      "scripts and tools that are not in this program. Where there is a\n"
      "choice of licence, the program takes the one that is not the GPL.\n")
  add_notice(Footlight ${PROJECT_SOURCE_DIR}/LICENSE)

  set(used fmt=libfmt-dev FreeType=libfreetype-dev "JSON for Modern C++=nlohmann-json3-dev" libspng=libspng-dev
      libogg=libogg-dev libvorbis=libvorbis-dev "Terminus font=fonts-terminus" tl::expected=libexpected-dev
      utf8proc=libutf8proc-dev xxHash=libxxhash-dev "zlib and minizip=zlib1g-dev")
  if(EMSCRIPTEN)
    add_notice(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE)
    add_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
  else()
    list(APPEND used SDL=libsdl2-dev)
  endif()
  if(MINGW)
    list(APPEND used MinGW-w64=mingw-w64-common)
  endif()
  foreach(entry ${used})
    string(REGEX MATCH "(.+)=(.+)" entry "${entry}")
    add_notice("${CMAKE_MATCH_1}" /usr/share/doc/${CMAKE_MATCH_2}/copyright)
  endforeach()

  file(WRITE ${notices}.new "${text}")
  file(COPY_FILE ${notices}.new ${notices} ONLY_IF_DIFFERENT)
  file(REMOVE ${notices}.new)
endblock()

if(FOOTLIGHT_RUNTIME_LIBRARIES AND NOT EMSCRIPTEN)
  install(FILES ${notices} DESTINATION . COMPONENT runtime)
endif()
