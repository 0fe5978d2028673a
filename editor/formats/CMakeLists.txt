find_package(GIF REQUIRED)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)

footlight_layer(USES editor_ui PRIVATE GIF::GIF PkgConfig::sndfile ZLIB::ZLIB)
