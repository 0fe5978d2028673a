footlight_add_layers(base image audio text project cues sim draw theatre)
