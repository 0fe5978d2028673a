footlight_layer(USES engine_cues PRIVATE fmt::fmt)
