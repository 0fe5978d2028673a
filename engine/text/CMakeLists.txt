footlight_layer(USES engine_image PRIVATE Freetype::Freetype)
