footlight_layer(USES player_desktop PRIVATE SDL2::SDL2 EXCEPT main.cpp)
set_source_files_properties(flags.cpp PROPERTIES COMPILE_DEFINITIONS FOOTLIGHT_VERSION="${PROJECT_VERSION}")

add_executable(footlight-player WIN32 main.cpp)
target_link_libraries(footlight-player PRIVATE player_program $<$<BOOL:${WIN32}>:SDL2::SDL2main> SDL2::SDL2)

if(FOOTLIGHT_RUNTIME_LIBRARIES)
  install(TARGETS footlight-player DESTINATION . COMPONENT runtime)
  if(WIN32)
    enable_language(RC)
    set(icon ${CMAKE_CURRENT_BINARY_DIR}/blank.ico)
    execute_process(COMMAND ${PROJECT_SOURCE_DIR}/cmake/runtimes/blank_icon.sh ${icon} COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "." "," numbers ${PROJECT_VERSION})
    configure_file(windows.rc.in windows.rc @ONLY)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/windows.rc PROPERTIES
                                OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/windows.manifest)
    target_sources(footlight-player PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/windows.rc)
  endif()
endif()
