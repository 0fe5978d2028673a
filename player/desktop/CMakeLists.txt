footlight_layer(USES player_headless engine_theatre PRIVATE SDL2::SDL2)
