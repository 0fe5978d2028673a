footlight_layer(USES engine_draw EXCEPT no_shaper.cpp)

# Most games have no font that needs HarfBuzz. With this object, a second, light link of each player spares them its size.
add_library(player_no_shaper OBJECT no_shaper.cpp)
target_link_libraries(player_no_shaper PRIVATE engine_text)
