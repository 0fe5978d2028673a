footlight_layer(USES engine_base)
