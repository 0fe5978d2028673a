pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)
footlight_tests(engine_audio PkgConfig::sndfile PkgConfig::vorbisfile)
