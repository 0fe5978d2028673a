footlight_add_layers(base image audio text project cues sim draw theatre)
if(FOOTLIGHT_EDITOR)
  footlight_add_layers(rehearsal)
endif()
