# The layer is plain C++, so it is also built, tested and linted on the desktop.
footlight_layer(USES player_headless EXCEPT exports.cpp)
add_library(player_web_exports OBJECT exports.cpp)
target_link_libraries(player_web_exports PRIVATE player_web)
if(NOT EMSCRIPTEN)
  return()
endif()

file(GLOB parts CONFIGURE_DEPENDS page/*)
add_custom_target(footlight-player)

# add_web_player(ENGINE PAGE [objects that replace some of the layers'])
function(add_web_player engine name)
  add_executable(${engine} $<TARGET_OBJECTS:player_web_exports> ${ARGN})
  target_link_libraries(${engine} PRIVATE player_web)
  target_link_options(${engine} PRIVATE -Oz --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web
      -sINCOMING_MODULE_JS_API=wasmBinary -sEXPORTED_RUNTIME_METHODS=UTF8ToString -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
      -sSTACK_SIZE=4MB -sDYNAMIC_EXECUTION=0)

  set(page ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name}.html)
  add_custom_command(OUTPUT ${page} DEPENDS ${engine} ${parts} ${notices} assemble_page.cmake VERBATIM
      COMMAND ${CMAKE_COMMAND} -DENGINE=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${engine} -DNOTICES=${notices}
              -DOUTPUT=${page} -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble_page.cmake)
  add_custom_target(${engine}-page DEPENDS ${page})
  add_dependencies(footlight-player ${engine}-page)
  install(FILES ${page} DESTINATION . COMPONENT runtime)
endfunction()

add_web_player(footlight-engine player)
add_web_player(footlight-engine-light player-light $<TARGET_OBJECTS:player_no_shaper>)
