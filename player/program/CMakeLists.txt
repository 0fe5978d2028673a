footlight_layer(USES player_desktop PRIVATE CLI11::CLI11 SDL2::SDL2 EXCEPT main.cpp)
set_source_files_properties(flags.cpp PROPERTIES COMPILE_DEFINITIONS FOOTLIGHT_VERSION="${PROJECT_VERSION}")

add_executable(footlight-player WIN32 main.cpp)
target_link_libraries(footlight-player PRIVATE player_program $<$<BOOL:${WIN32}>:SDL2::SDL2main> SDL2::SDL2)
