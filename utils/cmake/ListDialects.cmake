# A build step: writes FOLDER/all.c, the tables that lib/dialects/registry.h declares. They list
# those of the dialects NAMES that were generated, and the hooks of the dialects HOOKED.

set(declarations "")
set(dialects "")
foreach(name IN LISTS NAMES)
  file(STRINGS ${FOLDER}/${name}.c head LIMIT_COUNT 1)
  if(head MATCHES "^// ([0-9]+) bytes, of namespace (.*)$")
    set(image "{builtin_${name}_image, ${CMAKE_MATCH_1}}")
    set(deferred "{\"${name}\", \"${CMAKE_MATCH_2}\", false, builtin_dialect_load, true}")
    file(STRINGS ${SOURCES}/${name}/${name}.td includes REGEX "^include \"mlir/")
    list(TRANSFORM includes REPLACE "^include (\"[^\"]*\").*" "\\1, ")
    list(JOIN includes "" includes)
    string(APPEND declarations "extern const char builtin_${name}_image[];\n")
    string(APPEND dialects
           "    {${deferred},\n     ${image},\n     (const char *const[]){${includes}NULL}},\n")
  endif()
endforeach()

set(hooks "")
foreach(name IN LISTS HOOKED)
  string(APPEND declarations "extern const af_dialect_hooks ${name}_hooks;\n")
  string(APPEND hooks "    &${name}_hooks,\n")
endforeach()

file(WRITE ${FOLDER}/all.c
     "// The dialects that this build generated.\n#include \"dialects/registry.h\"\n\n"
     "${declarations}\nconst BuiltinDialect builtin_dialects[] = {\n${dialects}    {.files = NULL},\n};\n"
     "\nconst af_dialect_hooks *const builtin_dialect_hooks[] = {\n${hooks}    NULL,\n};\n")
