footlight_add_layers(layers document ui formats import export stage paint sound cues preview project app)

# The templates, the stock behaviours and the manual go to share/footlight, where the program looks for them.
set(share ${PROJECT_BINARY_DIR}/share/footlight)
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES ON ${PROJECT_SOURCE_DIR}/samples/* ${PROJECT_SOURCE_DIR}/docs)
set(stamps)
foreach(folder ${folders})
  if(IS_DIRECTORY ${folder})
    cmake_path(GET folder FILENAME name)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    # The list is a file too, so that a removal is noticed.
    file(CONFIGURE OUTPUT ${name}.list CONTENT "${files}")
    add_custom_command(OUTPUT ${name}.stamp DEPENDS ${files} ${CMAKE_CURRENT_BINARY_DIR}/${name}.list
      COMMAND ${CMAKE_COMMAND} -E rm -rf ${share}/${name}
      COMMAND ${CMAKE_COMMAND} -E copy_directory ${folder} ${share}/${name}
      COMMAND ${CMAKE_COMMAND} -E touch ${name}.stamp
      COMMENT "Copying ${name}" VERBATIM)
    list(APPEND stamps ${name}.stamp)
  endif()
endforeach()
add_custom_target(stock DEPENDS ${stamps})
add_dependencies(editor_document stock)
