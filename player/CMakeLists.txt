footlight_add_layers(headless desktop web)
