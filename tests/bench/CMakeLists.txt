# Every *_bench.cpp here joins one program. Its figures depend on the machine, so it is no test.
find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(footlight-bench EXCLUDE_FROM_ALL ${sources})
set_target_properties(footlight-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
set_source_files_properties(bench.cpp PROPERTIES COMPILE_DEFINITIONS SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(footlight-bench PRIVATE benchmark::benchmark Qt6::Test engine_theatre engine_audio)
footlight_use_qt(footlight-bench)

# What dyed sprites are compared with.
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
target_link_libraries(footlight-bench PRIVATE PkgConfig::pixman SDL2::SDL2)

file(GLOB layers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/editor/*/CMakeLists.txt)
list(TRANSFORM layers REPLACE "editor/(.*)/.*" "editor_\\1")
target_link_libraries(footlight-bench PRIVATE ${layers})
