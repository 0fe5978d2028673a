find_path(XXHASH_FOLDER xxhash.h REQUIRED)
footlight_layer(USES engine_cues PRIVATE fmt::fmt ZLIB::ZLIB)
target_include_directories(engine_sim SYSTEM PRIVATE ${XXHASH_FOLDER})

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC would merge the ends of the interpreter's instructions, and with them the jumps that are meant to be apart.
  set_source_files_properties(code/interpreter.cpp PROPERTIES COMPILE_OPTIONS
                              "-fno-crossjumping;-fno-gcse;-fno-tree-tail-merge")
endif()

# These let square roots and rounding become vector instructions. They change no result.
set(lane_options -O2 -fno-math-errno -fno-trapping-math)
if(MINGW)
  # GCC does not align Windows's stack for wide vectors.
  list(APPEND lane_options -Wa,-muse-unaligned-vector-move)
endif()
set_source_files_properties(crowds/lane_kernels.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS "${lane_options}")
