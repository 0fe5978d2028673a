footlight_layer(USES editor_ui
  PRIVATE CLI11::CLI11 engine_rehearsal player_headless
    editor_cues
    editor_export
    editor_import
    editor_stage
    editor_preview
    editor_paint
    editor_project
    editor_sound
  EXCEPT main.cpp windows/entry.cpp windows/main.cpp)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS VERSION="${PROJECT_VERSION}")
include(${PROJECT_SOURCE_DIR}/translations/Translations.cmake)

if(WIN32)
  include(windows/Programs.cmake)
else()
  add_executable(footlight main.cpp)
  target_link_libraries(footlight PRIVATE editor_app)
  # Only so that they are linted.
  add_library(windows_entry OBJECT EXCLUDE_FROM_ALL windows/entry.cpp windows/main.cpp)
  target_include_directories(windows_entry PRIVATE ${PROJECT_SOURCE_DIR})
endif()
# Export falls back on the player as it is built.
add_dependencies(footlight footlight-player)
