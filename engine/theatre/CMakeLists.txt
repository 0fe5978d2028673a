footlight_layer(USES engine_draw)
