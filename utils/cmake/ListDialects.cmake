# A build step: writes FOLDER/all.c, which lists those of the dialects NAMES that were generated.

set(declarations "")
set(entries "")
foreach(name IN LISTS NAMES)
  set(symbol builtin_${name}_schema)
  file(STRINGS ${FOLDER}/${name}.c declaration REGEX "^extern .* ${symbol};$")
  if(declaration)
    string(APPEND declarations "extern const af_dialect_schema ${symbol};\n")
    string(APPEND entries "    &${symbol},\n")
  endif()
endforeach()
file(WRITE ${FOLDER}/all.c
     "// The dialects that this build generated.\n#include \"dialects/registry.h\"\n\n"
     "${declarations}\nconst af_dialect_schema *const builtin_schemas[] = {\n${entries}    NULL,\n};\n")
