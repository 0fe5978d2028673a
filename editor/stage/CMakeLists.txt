footlight_layer(USES editor_ui PRIVATE editor_import)
