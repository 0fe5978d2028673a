find_package(GIF REQUIRED)
pkg_check_modules(mpg123 REQUIRED IMPORTED_TARGET libmpg123)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

footlight_layer(USES editor_ui PRIVATE GIF::GIF PkgConfig::mpg123 PkgConfig::sndfile PkgConfig::zstd ZLIB::ZLIB)
