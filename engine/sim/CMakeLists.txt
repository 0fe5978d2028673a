find_path(XXHASH_FOLDER xxhash.h REQUIRED)
footlight_layer(USES engine_cues PRIVATE fmt::fmt ZLIB::ZLIB)
target_include_directories(engine_sim SYSTEM PRIVATE ${XXHASH_FOLDER})
