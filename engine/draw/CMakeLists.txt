find_path(XXHASH_FOLDER xxhash.h REQUIRED)
footlight_layer(USES engine_sim)
target_include_directories(engine_draw SYSTEM PRIVATE ${XXHASH_FOLDER})

# These loops touch every pixel, so they are optimised in any build.
set(hot_options -O2)
set_source_files_properties(kernels_128.cpp frame.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O2)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT EMSCRIPTEN)
  if(MINGW)
    # GCC does not align Windows's stack for wide vectors.
    list(APPEND hot_options -Wa,-muse-unaligned-vector-move)
  endif()
  set_source_files_properties(kernels_avx2.cpp PROPERTIES COMPILE_OPTIONS "${hot_options};-mavx2;-mbmi2")
  set_source_files_properties(kernels_avx512.cpp PROPERTIES
                              COMPILE_OPTIONS "${hot_options};-mavx512f;-mavx512bw;-mavx512dq;-mavx512vbmi;-mbmi2")
  set_source_files_properties(kernels_avx2.cpp kernels_avx512.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()
