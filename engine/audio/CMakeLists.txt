footlight_layer(USES engine_base PRIVATE PkgConfig::vorbisfile)
