footlight_layer(USES engine_image PRIVATE Freetype::Freetype PkgConfig::harfbuzz PkgConfig::utf8proc)

find_file(FOOTLIGHT_FONT NAMES TerminusTTF-4.46.0.ttf TerminusTTF.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts/truetype/terminus /usr/share/fonts/TTF DOC "Terminus, as TrueType with bitmaps")
include(BitmapFont)
footlight_embed_bitmap_font(${FOOTLIGHT_FONT} 5 ${CMAKE_CURRENT_BINARY_DIR}/built_in_font.inc)

find_file(FOOTLIGHT_LINE_BREAKS LineBreak.txt REQUIRED NO_CMAKE_FIND_ROOT_PATH PATHS /usr/share/unicode
          DOC "Unicode's classes for breaking lines")
include(LineBreakClasses)
footlight_embed_line_break_classes(${FOOTLIGHT_LINE_BREAKS} ${CMAKE_CURRENT_BINARY_DIR}/line_break_classes.inc)
target_include_directories(engine_text PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
