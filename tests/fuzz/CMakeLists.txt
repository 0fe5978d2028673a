# It links only under the "fuzz" preset. The importers that it reads with need no Qt, so they are compiled in.
set(importers apng_file artwork layered_artwork layered_frame palette_file swatch_files)
list(TRANSFORM importers REPLACE ".+" "${PROJECT_SOURCE_DIR}/editor/formats/\\0.cpp")
file(GLOB_RECURSE layers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/editor/layers/*.cpp)
add_executable(footlight-fuzz EXCLUDE_FROM_ALL targets.cpp ${importers} ${layers})
set_target_properties(footlight-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(footlight-fuzz PRIVATE engine_draw ZLIB::ZLIB)
target_link_options(footlight-fuzz PRIVATE -fsanitize=fuzzer)
target_precompile_headers(footlight-fuzz REUSE_FROM standard_headers)
