footlight_layer(USES engine_sim)
