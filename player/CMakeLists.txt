footlight_add_layers(headless web)
if(NOT EMSCRIPTEN)
  footlight_add_layers(desktop program)
endif()
