footlight_layer(USES editor_document engine_draw)

file(GLOB icons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} icons/*.svg)
qt_add_resources(editor_ui icons PREFIX / FILES ${icons})
