# Compiles each footlight_LANGUAGE.ts into the editor. update.py gathers the strings into them.
file(GLOB catalogues CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/footlight_*.ts)
set(compiled)
foreach(catalogue ${catalogues})
  cmake_path(GET catalogue STEM stem)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${stem}.qm)
  add_custom_command(OUTPUT ${output} DEPENDS ${catalogue} VERBATIM
    COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${output})
  list(APPEND compiled ${output})
endforeach()
qt_add_resources(editor_app translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
