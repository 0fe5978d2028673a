footlight_layer(USES engine_project)
