footlight_add_layers(headless desktop program web)
