# footlight_embed_bitmap_font(FONT SIZES OUTPUT) writes a C++ string literal that holds a TrueType font cut down to its
# smallest SIZES sizes of bitmaps. Every export carries the font, and its outlines and large sizes are most of its bytes.
# Its table of names is left out too: the font's licence reserves its name for the unchanged font.

function(font_read_number variable offset)
  file(READ ${font} digits OFFSET ${offset} LIMIT 4 HEX)
  math(EXPR number "0x${digits}")
  set(${variable} ${number} PARENT_SCOPE)
endfunction()

function(font_append_number variable number)
  math(EXPR padded "0x100000000 + ${number}" OUTPUT_FORMAT HEXADECIMAL)
  string(SUBSTRING ${padded} 3 8 digits)
  set(${variable} ${${variable}}${digits} PARENT_SCOPE)
endfunction()

function(footlight_embed_bitmap_font font sizes output)
  if(EXISTS ${output} AND ${output} IS_NEWER_THAN ${font} AND ${output} IS_NEWER_THAN ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    return()
  endif()

  font_read_number(counts 4)
  math(EXPR lastEntry "12 + 16 * ((${counts} >> 16) - 1)")
  foreach(entry RANGE 12 ${lastEntry} 16)
    file(READ ${font} tag OFFSET ${entry} LIMIT 4 HEX)
    math(EXPR field "${entry} + 8")
    font_read_number(offset_${tag} ${field})
    math(EXPR field "${entry} + 12")
    font_read_number(length_${tag} ${field})
  endforeach()

  # EBLC says where in EBDT each size starts. The bitmaps end where the first unwanted size begins.
  string(HEX EBLC EBLC)
  string(HEX EBDT EBDT)
  math(EXPR field "${offset_${EBLC}} + 8 + 48 * ${sizes}")
  font_read_number(ranges ${field})
  math(EXPR field "${offset_${EBLC}} + ${ranges} + 4")
  font_read_number(firstRange ${field})
  math(EXPR field "${offset_${EBLC}} + ${ranges} + ${firstRange} + 4")
  font_read_number(length_${EBDT} ${field})

  set(directory 000100000007004000020030) # The version, and the header of seven tables.
  set(position 124)
  foreach(name EBDT EBLC cmap head hhea hmtx maxp)
    string(HEX ${name} tag)
    math(EXPR padded "(${length_${tag}} + 3) / 4 * 4")
    file(READ ${font} table OFFSET ${offset_${tag}} LIMIT ${padded} HEX)
    if(name STREQUAL "EBLC")
      string(SUBSTRING ${table} 0 8 start)
      font_append_number(start ${sizes})
      string(SUBSTRING ${table} 16 -1 rest)
      set(table ${start}${rest})
    endif()
    string(APPEND directory ${tag}00000000) # FreeType ignores the checksum.
    font_append_number(directory ${position})
    font_append_number(directory ${length_${tag}})
    string(APPEND tables ${table})
    math(EXPR position "${position} + ${padded}")
  endforeach()

  string(REGEX REPLACE ".." "\\\\x\\0" literal ${directory}${tables})
  file(WRITE ${output} "\"${literal}\"\n")
endfunction()
