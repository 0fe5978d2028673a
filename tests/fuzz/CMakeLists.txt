# It links only under the "fuzz" preset. The importers that it reads with need no Qt, so they are compiled in.
set(importers apng_file artwork layered_artwork instrument_presets layered_frame midi_file midi_tune palette_file
  swatch_files tga_file)
list(TRANSFORM importers REPLACE ".+" "${PROJECT_SOURCE_DIR}/editor/formats/\\0.cpp")
file(GLOB_RECURSE layers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/editor/layers/*.cpp)
# These need Qt's core, and so other flags.
set(text_readers bmfont_file csv_file po_file text_file)
list(TRANSFORM text_readers REPLACE ".+" "${PROJECT_SOURCE_DIR}/editor/formats/\\0.cpp")
add_library(fuzzed_text_readers STATIC EXCLUDE_FROM_ALL ${text_readers})
target_link_libraries(fuzzed_text_readers PRIVATE engine_draw Qt6::Core)
target_precompile_headers(fuzzed_text_readers PRIVATE ${standard_headers} <utility> <QHash> <QString>)
add_executable(footlight-fuzz EXCLUDE_FROM_ALL targets.cpp ${importers} ${layers})
set_target_properties(footlight-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
target_link_libraries(footlight-fuzz PRIVATE fuzzed_text_readers engine_draw ZLIB::ZLIB)
target_link_options(footlight-fuzz PRIVATE -fsanitize=fuzzer)
target_precompile_headers(footlight-fuzz REUSE_FROM standard_headers)
