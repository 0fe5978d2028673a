# Joins page/, the compiled ENGINE and the NOTICES into one OUTPUT file. Export fills in what is in double braces.
set(folder ${CMAKE_CURRENT_LIST_DIR}/page)

# Base64 hides from a web server's compression the patterns in the bytes, so they are packed first, for page/unpack.js.
execute_process(COMMAND xz --format=raw --lzma1=preset=9e,dict=4M,lc=3,lp=0,pb=0 --stdout ${ENGINE}.wasm
    COMMAND base64 --wrap=0 OUTPUT_VARIABLE wasm COMMAND_ERROR_IS_FATAL ANY)
file(SIZE ${ENGINE}.wasm wasm_size)
file(READ ${ENGINE}.js loader)
file(READ ${folder}/style.css style)
foreach(part unpack engine screen sound storage typing controls gamepads touch answers menu main)
  file(READ ${folder}/${part}.js text)
  string(APPEND script "${text}\n")
endforeach()
# Every game carries the page, so comments and indentation stay behind.
foreach(code script style)
  string(REGEX REPLACE "/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "" ${code} "${${code}}")
  string(REGEX REPLACE " // [^\n]*" "" ${code} "${${code}}")
  string(REGEX REPLACE "\n[ \n]+" "\n" ${code} "${${code}}")
endforeach()
file(READ ${NOTICES} notices)
string(REPLACE "&" "&amp;" notices "${notices}")
string(REPLACE "<" "&lt;" notices "${notices}")

file(READ ${folder}/page.html page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${OUTPUT} "${page}")
