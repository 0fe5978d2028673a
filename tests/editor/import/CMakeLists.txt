footlight_tests(editor_import)
target_link_libraries(test_editor_import PRIVATE ZLIB::ZLIB)
