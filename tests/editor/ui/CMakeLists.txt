footlight_tests(editor_ui)
