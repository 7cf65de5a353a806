# One target for each folder. A folder links only those above it.

asmform_layer(support PkgConfig::TOMMATH m)
target_include_directories(asmform-support PRIVATE ${XXHASH_INCLUDE_DIRS})
set_source_files_properties(support/version.c PROPERTIES
                            COMPILE_DEFINITIONS ASMFORM_VERSION="${PROJECT_VERSION}")
asmform_layer(schema asmform-support)

# The definition half: .td text to schemas.
asmform_layer(tablegen asmform-support)
asmform_layer(ods asmform-tablegen asmform-schema)
asmform_layer(format asmform-ods)

# The run-time half: schemas and .mlir text to IR, and back.
asmform_layer(ir asmform-schema)
asmform_layer(asm asmform-ir)
asmform_layer(interp asmform-asm)
asmform_layer(dialects asmform-interp)
