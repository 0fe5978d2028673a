footlight_layer(USES engine_image PRIVATE Freetype::Freetype)

find_file(FOOTLIGHT_FONT NAMES TerminusTTF-4.46.0.ttf TerminusTTF.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts/truetype/terminus /usr/share/fonts/TTF DOC "Terminus, as TrueType with bitmaps")
include(BitmapFont)
footlight_embed_bitmap_font(${FOOTLIGHT_FONT} 5 ${CMAKE_CURRENT_BINARY_DIR}/built_in_font.inc)
target_include_directories(engine_text PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
