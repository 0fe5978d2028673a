# stb_vorbis is one header of portable C, so the host's copy serves every target.
find_path(STB_FOLDER stb_vorbis.h PATH_SUFFIXES stb HINTS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)

footlight_layer(USES engine_base)
target_include_directories(engine_audio SYSTEM PRIVATE ${STB_FOLDER})
