find_package(GIF REQUIRED)

footlight_layer(USES editor_ui PRIVATE player_headless GIF::GIF)
