footlight_layer(USES player_headless PRIVATE SDL2::SDL2)
