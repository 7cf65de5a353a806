# One target for each folder. A folder links only those above it.

asmform_layer(support PkgConfig::TOMMATH Threads::Threads m)
target_include_directories(asmform-support PRIVATE ${XXHASH_INCLUDE_DIRS})
set_source_files_properties(support/version.c PROPERTIES
                            COMPILE_DEFINITIONS ASMFORM_VERSION="${PROJECT_VERSION}")
asmform_layer(schema asmform-support)
asmform_layer(snippet asmform-schema EXCLUDE snippet/compile snippet/run)

# The definition half: .td text to schemas.
asmform_layer(tablegen asmform-support)
asmform_layer(snippet-compile asmform-tablegen asmform-snippet FOLDERS snippet/compile)
asmform_layer(ods asmform-snippet-compile)
asmform_layer(format asmform-ods)
include(SyntaxFiles)

# The run-time half: schemas and .mlir text to IR, and back.
asmform_layer(ir asmform-schema)
asmform_layer(asm asmform-ir)
asmform_layer(source asmform-asm)
asmform_layer(interp asmform-asm asmform-snippet FOLDERS interp snippet/run)
asmform_layer(dialects asmform-interp)
include(BuiltinDialects)

# The C emitter needs no run time, so that the build can run it to generate the built-in dialects.
asmform_layer(gen-c asmform-format FOLDERS gen/c)

# On top of both halves.
asmform_layer(project asmform-gen-c asmform-dialects PkgConfig::YAML)
target_compile_definitions(asmform-project PRIVATE _GNU_SOURCE)
set(mlir_folder "")
if(ASMFORM_MLIR_INCLUDE_DIR)
  set(mlir_folder ${ASMFORM_MLIR_INCLUDE_DIR})
endif()
file(RELATIVE_PATH data_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR})
set_property(SOURCE project/mlir_folder.c PROPERTY COMPILE_DEFINITIONS
             CONFIGURED_MLIR_DIR="${mlir_folder}"
             INSTALLED_MLIR_DIR="${data_folder}/asmform/include")

asmform_layer(analysis asmform-format asmform-dialects asmform-source)
asmform_layer(gen asmform-analysis asmform-gen-c EXCLUDE gen/c)
asmform_layer(rewrite asmform-analysis asmform-source)
asmform_layer(server asmform-gen asmform-project asmform-rewrite asmform-source PkgConfig::JANSSON
              FOLDERS lsp)
target_compile_definitions(asmform-server PRIVATE _DEFAULT_SOURCE)

include(Libraries)
