footlight_layer(USES editor_layers engine_cues Qt6::Gui)
