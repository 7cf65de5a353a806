# Compiles MLIR's core dialects in: gen-builtin turns each one's .td file into C tables.

# Each row is a dialect and its file under mlir/Dialect. Where MLIR's file leaves something out,
# lib/dialects/NAME/NAME.td includes it, adds the rest, and is read instead.
set(core_dialects
    affine:Affine/IR/AffineOps.td
    arith:Arith/IR/ArithOps.td
    bufferization:Bufferization/IR/BufferizationOps.td
    cf:ControlFlow/IR/ControlFlowOps.td
    complex:Complex/IR/ComplexOps.td
    func:Func/IR/FuncOps.td
    index:Index/IR/IndexOps.td
    math:Math/IR/MathOps.td
    memref:MemRef/IR/MemRefOps.td
    scf:SCF/IR/SCFOps.td
    tensor:Tensor/IR/TensorOps.td
    ub:UB/IR/UBOps.td
    vector:Vector/IR/VectorOps.td)
if(NOT ASMFORM_MLIR_INCLUDE_DIR)
  set(core_dialects)
endif()

set(folder ${CMAKE_CURRENT_BINARY_DIR}/dialects)
file(MAKE_DIRECTORY ${folder})
file(GLOB own_files CONFIGURE_DEPENDS dialects/*/*.td)

set(names)
foreach(row IN LISTS core_dialects)
  string(REGEX MATCH "(.*):(.*)" row ${row})
  set(name ${CMAKE_MATCH_1})
  set(td ${CMAKE_CURRENT_SOURCE_DIR}/dialects/${name}/${name}.td)
  if(NOT td IN_LIST own_files)
    set(td ${ASMFORM_MLIR_INCLUDE_DIR}/mlir/Dialect/${CMAKE_MATCH_2})
  endif()
  set(draft ${folder}/${name}.draft)
  add_custom_command(OUTPUT ${draft} DEPFILE ${draft}.d VERBATIM
                     COMMENT "Generating the ${name} dialect"
                     DEPENDS gen-builtin ${CMAKE_CURRENT_LIST_DIR}/GenerateDialect.cmake
                     COMMAND ${CMAKE_COMMAND} -D GENERATOR=$<TARGET_FILE:gen-builtin> -D NAME=${name}
                             -D TD=${td} -D INCLUDE=${ASMFORM_MLIR_INCLUDE_DIR} -D OUTPUT=${draft}
                             -D WERROR=${ASMFORM_WERROR}
                             -P ${CMAKE_CURRENT_LIST_DIR}/GenerateDialect.cmake)
  # Tables whose text is unchanged keep their time, and so are not compiled again.
  add_custom_command(OUTPUT ${folder}/${name}.c DEPENDS ${draft} VERBATIM
                     COMMENT "Updating ${name}.c"
                     COMMAND ${CMAKE_COMMAND} -E copy_if_different ${draft} ${folder}/${name}.c)
  list(APPEND names ${name})
endforeach()

list(TRANSFORM names REPLACE ".+" "${folder}/\\0.c" OUTPUT_VARIABLE tables)
add_custom_command(OUTPUT ${folder}/all.c VERBATIM
                   DEPENDS ${tables} ${CMAKE_CURRENT_LIST_DIR}/ListDialects.cmake
                   COMMAND ${CMAKE_COMMAND} "-DNAMES=${names}" -D FOLDER=${folder}
                           -P ${CMAKE_CURRENT_LIST_DIR}/ListDialects.cmake)

add_library(asmform-dialect-tables STATIC ${folder}/all.c ${tables})
target_link_libraries(asmform-dialect-tables PRIVATE asmform-options)
# They are only data, so optimising them would only slow the build. A long text is no fault.
target_compile_options(asmform-dialect-tables PRIVATE -O0 -Wno-overlength-strings)
