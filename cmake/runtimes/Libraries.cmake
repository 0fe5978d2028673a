# Stands in for Dependencies.cmake when a ready-made player is built: the same targets, but static, and from the
# folder FOOTLIGHT_RUNTIME_LIBRARIES that build.sh has filled.
set(libraries ${FOOTLIGHT_RUNTIME_LIBRARIES})

# Libraries that are only headers come from the host, through links that keep the host's other headers out of reach.
set(host_headers ${PROJECT_BINARY_DIR}/host-include)
file(MAKE_DIRECTORY ${host_headers})
foreach(name fmt nlohmann tl xxhash.h)
  file(CREATE_LINK /usr/include/${name} ${host_headers}/${name} SYMBOLIC)
endforeach()
set(XXHASH_FOLDER ${host_headers} CACHE PATH "")
include_directories(SYSTEM ${libraries}/include ${host_headers})
foreach(target fmt::fmt nlohmann_json::nlohmann_json tl::expected)
  add_library(${target} INTERFACE IMPORTED)
endforeach()
# A fixed separator keeps fmt from linking the standard library's locales.
add_compile_definitions(FMT_HEADER_ONLY "FMT_STATIC_THOUSANDS_SEPARATOR=','" SPNG_STATIC UTF8PROC_STATIC)

function(static_library target name)
  add_library(${target} STATIC IMPORTED)
  set_target_properties(${target} PROPERTIES IMPORTED_LOCATION ${libraries}/lib/lib${name}.a)
  target_link_libraries(${target} INTERFACE ${ARGN})
endfunction()
static_library(ZLIB::ZLIB z)
static_library(Freetype::Freetype freetype ZLIB::ZLIB)
static_library(PkgConfig::harfbuzz harfbuzz)
static_library(PkgConfig::minizip minizip ZLIB::ZLIB)
static_library(PkgConfig::spng spng ZLIB::ZLIB)
static_library(PkgConfig::utf8proc utf8proc)
static_library(ogg ogg)
static_library(PkgConfig::vorbisfile vorbis ogg)

# Layers whose work is done once, when a game loads, are built for size. That takes precompiled headers of their own.
function(build_loading_layers_small)
  add_library(small_headers OBJECT ${PROJECT_BINARY_DIR}/empty.cpp)
  target_precompile_headers(small_headers PRIVATE ${standard_headers})
  set(small $<IF:$<CXX_COMPILER_ID:Clang>,-Oz,-Os>)
  target_compile_options(small_headers PRIVATE ${small})
  foreach(layer engine_cues engine_project player_desktop player_headless player_program
          player_web)
    if(TARGET ${layer})
      target_compile_options(${layer} PRIVATE ${small})
      set_target_properties(${layer} PROPERTIES PRECOMPILE_HEADERS_REUSE_FROM small_headers)
      add_dependencies(${layer} small_headers)
    endif()
  endforeach()
  # In the layers that play, these files have no loop that a tick spends its time in.
  set(patterns audio/audio_file audio/ogg_links audio/voc audio/wav audio/wave_tables base/diagnostic base/files
      base/log base/message base/spelling draw/*_box draw/save_pictures image/image_file image/pcx_palette
      image/pcx_writer image/png_file sim/ask* sim/assignments sim/bindings sim/dialogue* sim/impact sim/lane_builtins
      sim/lane_graph sim/lane_translator sim/quick_code sim/replay sim/saved sim/scenes/* sim/slots/* sim/snapshot/*
      sim/storage/* sim/values sim/world text/bidi text/character_map text/crisp_size text/font text/rasterize
      text/shaper text/sheet_font text/true_type)
  set(hot "^$")
  if(EMSCRIPTEN)
    # A page is downloaded each time, so there only the loops over a whole crowd are built for speed.
    list(APPEND patterns base/color base/strings image/pcx_reader sim/* text/*)
    set(hot "/sim/.*/(appearance|batch|cast|crowd_turns|interpreter|lane_kernels|machines|motion|steadying)\\.cpp$")
  elseif(LINUX)
    # Its SDL holds both X11 and Wayland, so what runs once in a tick, and not for each player, is built small too.
    list(APPEND patterns sim/arrival sim/attaching sim/input/* sim/emitting sim/formatting sim/free_space
         sim/locales sim/plans sim/runtime sim/sequences/* sim/sound/* sim/texts sim/tick sim/tile_access sim/tiles
         sim/way_out sim/lists sim/captions sim/path_finder base/color base/strings text/*)
  endif()
  foreach(pattern ${patterns})
    string(REGEX MATCH "^[a-z]+" layer ${pattern})
    file(GLOB_RECURSE sources ${PROJECT_SOURCE_DIR}/engine/${pattern}.cpp) # They may be in subfolders.
    list(FILTER sources EXCLUDE REGEX ${hot})
    set_source_files_properties(${sources} TARGET_DIRECTORY engine_${layer} PROPERTIES SKIP_PRECOMPILE_HEADERS ON
        COMPILE_OPTIONS "${small};-include;${PROJECT_BINARY_DIR}/CMakeFiles/small_headers.dir/cmake_pch.hxx")
    add_dependencies(engine_${layer} small_headers)
  endforeach()
endfunction()
cmake_language(DEFER CALL build_loading_layers_small)

if(EMSCRIPTEN)
  add_compile_options(-fwasm-exceptions -msimd128)
  target_compile_definitions(fmt::fmt INTERFACE FMT_USE_FLOAT=0 FMT_USE_LONG_DOUBLE=0 FMT_USE_INT128=0)
  add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
  return()
endif()

find_package(SDL2 REQUIRED CONFIG PATHS ${libraries} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
add_compile_options(-ffunction-sections -fdata-sections)
add_link_options(-s -Wl,--gc-sections)
if(WIN32)
  # The stack is as deep as on Linux, so that a game that nests deeply plays on both.
  add_link_options(-static -Wl,--stack,8388608 -Wl,--no-insert-timestamp)
else()
  add_link_options(-static-libstdc++ -static-libgcc -Wl,--as-needed -Wl,-z,pack-relative-relocs)
endif()
