find_package(GIF REQUIRED)
pkg_check_modules(mpg123 REQUIRED IMPORTED_TARGET libmpg123)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(openmpt REQUIRED IMPORTED_TARGET libopenmpt)
pkg_check_modules(vorbisenc REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)
pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebpdemux libwebpmux libwebp)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

footlight_layer(USES editor_ui
  PRIVATE player_headless GIF::GIF PkgConfig::mpg123 PkgConfig::openmpt PkgConfig::sndfile PkgConfig::vorbisenc PkgConfig::webp
    PkgConfig::zstd ZLIB::ZLIB)
