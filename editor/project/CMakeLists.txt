footlight_layer(USES editor_ui PRIVATE player_desktop)
