footlight_layer(USES engine_cues Qt6::Gui)
