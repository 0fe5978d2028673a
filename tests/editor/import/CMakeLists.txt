pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
footlight_tests(editor_import PkgConfig::sndfile PkgConfig::vorbisfile PkgConfig::zstd ZLIB::ZLIB)
