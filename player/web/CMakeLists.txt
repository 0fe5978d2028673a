# The layer is plain C++, so it is also built, tested and linted on the desktop.
footlight_layer(USES player_headless EXCEPT exports.cpp)
add_library(player_web_exports OBJECT exports.cpp)
target_link_libraries(player_web_exports PRIVATE player_web)
if(NOT EMSCRIPTEN)
  return()
endif()

add_executable(footlight-engine $<TARGET_OBJECTS:player_web_exports>)
target_link_libraries(footlight-engine PRIVATE player_web)
target_link_options(footlight-engine PRIVATE -Os --no-entry -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web
    -sINCOMING_MODULE_JS_API=wasmBinary -sEXPORTED_RUNTIME_METHODS=UTF8ToString -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH
    -sSTACK_SIZE=4MB -sDYNAMIC_EXECUTION=0)

set(page ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/player.html)
file(GLOB parts CONFIGURE_DEPENDS page/*)
add_custom_command(OUTPUT ${page} DEPENDS footlight-engine ${parts} ${notices} assemble_page.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DENGINE=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/footlight-engine -DNOTICES=${notices}
            -DOUTPUT=${page} -P ${CMAKE_CURRENT_SOURCE_DIR}/assemble_page.cmake)
add_custom_target(footlight-player DEPENDS ${page})
install(FILES ${page} DESTINATION . COMPONENT runtime)
