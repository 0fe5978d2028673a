# Each player is built with a hash of its sources, from which export can tell that a ready-made one is out of date.
# Included, this adds the target `fingerprint`; run as a script, it is that target's command.
set(root ${CMAKE_CURRENT_LIST_DIR}/..)
set(patterns ${root}/engine/*.cpp ${root}/engine/*.h ${root}/player/*.cpp ${root}/player/*.h ${root}/player/web/page/*)

if(CMAKE_SCRIPT_MODE_FILE)
  file(GLOB_RECURSE sources ${patterns})
  foreach(source ${sources})
    file(MD5 ${source} hash)
    string(MD5 whole "${whole}${hash}")
  endforeach()
  file(WRITE ${OUTPUT} "${whole}\n")
  return()
endif()

set(fingerprint ${PROJECT_BINARY_DIR}/lib/footlight/fingerprint.txt)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
add_custom_command(OUTPUT ${fingerprint} DEPENDS ${sources} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${fingerprint} -P ${CMAKE_CURRENT_LIST_FILE})
add_custom_target(fingerprint DEPENDS ${fingerprint})
add_dependencies(footlight-player fingerprint)
if(FOOTLIGHT_RUNTIME_LIBRARIES)
  install(FILES ${fingerprint} DESTINATION . COMPONENT runtime)
endif()
