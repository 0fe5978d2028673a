# On macOS, `cmake --install` makes Footlight.app. Qt's macdeployqt can then copy the libraries into it.
set(contents Footlight.app/Contents)
configure_file(cmake/install/Info.plist.in Info.plist @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/Info.plist DESTINATION ${contents})
install(TARGETS footlight footlight-player DESTINATION ${contents}/MacOS)
install(DIRECTORY ${PROJECT_BINARY_DIR}/lib ${PROJECT_BINARY_DIR}/share DESTINATION ${contents}/Resources
        USE_SOURCE_PERMISSIONS)
install(FILES ${package_copyright} DESTINATION ${contents}/Resources)
