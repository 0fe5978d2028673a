footlight_layer(USES engine_base Qt6::Test)
set_source_files_properties(test.cpp PROPERTIES COMPILE_DEFINITIONS SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
