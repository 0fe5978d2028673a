footlight_layer(USES editor_ui editor_formats PRIVATE ZLIB::ZLIB)
