footlight_layer(USES engine_cues)
