pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
footlight_tests(editor_import PkgConfig::sndfile PkgConfig::vorbisfile ZLIB::ZLIB)
