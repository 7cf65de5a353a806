# cmake -D FILES=... -D FOLDER=lib -D OUTPUT=FILE.c -P EmbedSyntaxFiles.cmake
# Writes the table `shipped_files` of lib/format/rules/syntax.h.

set(rows "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH path ${FOLDER} ${file})
  set(dialect NULL)
  if(path MATCHES "^dialects/([^/]+)/syntax\\.td$")
    set(dialect "\"${CMAKE_MATCH_1}\"")
  elseif(path MATCHES "^packs/[^/]+/([a-z][^/]*)\\.td$")
    set(dialect "\"${CMAKE_MATCH_1}\"")
  endif()
  string(REGEX REPLACE "^include/asmform/" "" path ${path})
  file(SIZE ${file} size)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
  string(APPEND rows "    {\"asmform/${path}\", ${dialect}, {\"${bytes}\", ${size}}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"format/rules/syntax.h\"\n\n"
                     "const ShippedFile shipped_files[] = {\n${rows}    {0},\n};\n")
