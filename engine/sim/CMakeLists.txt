find_path(XXHASH_FOLDER xxhash.h REQUIRED)
footlight_layer(USES engine_cues PRIVATE fmt::fmt ZLIB::ZLIB)
target_include_directories(engine_sim SYSTEM PRIVATE ${XXHASH_FOLDER})

# These let square roots and rounding become vector instructions. They change no result.
set(lane_options -O2 -fno-math-errno -fno-trapping-math)
if(MINGW)
  # GCC does not align Windows's stack for wide vectors.
  list(APPEND lane_options -Wa,-muse-unaligned-vector-move)
endif()
set_source_files_properties(crowds/lane_kernels.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS "${lane_options}")
