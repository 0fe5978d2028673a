footlight_tests(player_desktop player_web SDL2::SDL2)
add_dependencies(test_player footlight-player)
