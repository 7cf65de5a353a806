# Tells lit.cfg.py about this build, and builds the fuzz targets.

list(JOIN sanitizers " " sanitizer_flags)
configure_file(build.json.in ${PROJECT_BINARY_DIR}/test/build.json ESCAPE_QUOTES @ONLY)

asmform_write_layers(${PROJECT_BINARY_DIR}/lib/layers.json)

if(ASMFORM_FUZZ)
  foreach(name format ir syntax tablegen)
    add_executable(fuzz-${name} fuzz/${name}.c fuzz/Inputs/harness.c fuzz/Inputs/mutator.c)
    target_link_libraries(fuzz-${name} PRIVATE asmform-options asmform-whole)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
