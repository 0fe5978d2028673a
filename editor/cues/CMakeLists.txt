footlight_layer(USES editor_ui)
