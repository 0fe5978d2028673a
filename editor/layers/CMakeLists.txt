footlight_layer(USES engine_image PRIVATE ZLIB::ZLIB)
