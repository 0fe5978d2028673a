# A ready-made player is built for size, but for the files that work on every sample, pixel or player of a tick.
set(quick_files
    "audio/(adpcm|audio_reader|instrument|limiter|mixer|ogg_stream|play_settings|recorded|resampler|samples|synth|tune)"
    "base/maths"
    "draw/(blit|compositor|darkness|draw|frame|kernel|light|particle|pictures|screen|zoom)"
    "image/(figure|pixels|placement|sheet_colors|sprite)"
    "sim/.*/(appearance|batch|cast|crowd_turns|far_test|interpreter|lane_kernels|machines|motion|steadying)\\.")
if(NOT EMSCRIPTEN)
  # A page is downloaded each time that it is played. A program has room for the rest of what one player's turn runs.
  list(APPEND quick_files
       "image/pcx_reader"
       "sim/cast/(following|looks|player|troupes|z_order)"
       "sim/code/(calls|copy_ledger|easing|functions|items|plain_instructions)"
       "sim/code/builtins/(lists|looks|numbers|space)"
       "sim/(effects/streams|machines/|part_values|space/)")
endif()

function(build_small_but_for_quick_files)
  set(small $<IF:$<CXX_COMPILER_ID:Clang>,-Oz,-Os>)
  # A precompiled header serves only code that is optimised alike.
  add_library(small_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_precompile_headers(small_headers PRIVATE ${standard_headers})
  target_compile_options(small_headers PRIVATE ${small})
  list(JOIN quick_files "|" quick)
  file(GLOB folders RELATIVE ${PROJECT_SOURCE_DIR} engine/* player/*)
  foreach(folder ${folders})
    string(REPLACE "/" "_" layer ${folder})
    if(NOT TARGET ${layer})
      continue()
    endif()
    add_dependencies(${layer} small_headers)
    file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    set(others ${sources})
    list(FILTER others EXCLUDE REGEX "/engine/(${quick})")
    if(others STREQUAL sources)
      target_compile_options(${layer} PRIVATE ${small})
      set_target_properties(${layer} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM small_headers)
    else()
      set_source_files_properties(${others} TARGET_DIRECTORY ${layer} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
          COMPILE_OPTIONS "${small};-include;${PROJECT_BINARY_DIR}/CMakeFiles/small_headers.dir/cmake_pch.hxx")
    endif()
  endforeach()
endfunction()
cmake_language(DEFER CALL build_small_but_for_quick_files)
