footlight_layer(USES engine_audio engine_text PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::minizip ZLIB::ZLIB)
