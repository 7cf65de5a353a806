# Finds what the build needs. Nothing is downloaded.

find_program(RE2C_EXECUTABLE re2c REQUIRED)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(TOMMATH REQUIRED IMPORTED_TARGET libtommath)
pkg_check_modules(XXHASH REQUIRED libxxhash)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)

# SKBUILD is set when pip builds a wheel, which must run where only glibc is installed.
if(SKBUILD)
  foreach(module TOMMATH JANSSON YAML)
    find_library(${module}_ARCHIVE lib${${module}_LIBRARIES}.a HINTS ${${module}_LIBDIR} REQUIRED)
    set(${module}_LDFLAGS ${${module}_ARCHIVE})
    set_target_properties(PkgConfig::${module} PROPERTIES
                          INTERFACE_LINK_LIBRARIES ${${module}_ARCHIVE})
  endforeach()
endif()

find_path(ASMFORM_MLIR_INCLUDE_DIR mlir/IR/OpBase.td
          PATHS /usr/lib/llvm-22/include
          DOC "The include folder of MLIR, which holds mlir/IR/OpBase.td")
if(NOT ASMFORM_MLIR_INCLUDE_DIR AND SKBUILD)
  message(FATAL_ERROR "A wheel needs MLIR's .td files. Install libmlir-22-dev, or set the environment "
                      "variable ASMFORM_MLIR_INCLUDE_DIR to the folder that holds mlir/IR/OpBase.td.")
elseif(NOT ASMFORM_MLIR_INCLUDE_DIR)
  message(NOTICE "asmform: without MLIR's .td files, only the builtin dialect is built in. "
                 "Set ASMFORM_MLIR_INCLUDE_DIR to the folder that holds mlir/IR/OpBase.td.")
elseif(NOT EXISTS ${ASMFORM_MLIR_INCLUDE_DIR}/mlir/IR/OpBase.td)
  message(FATAL_ERROR "ASMFORM_MLIR_INCLUDE_DIR (${ASMFORM_MLIR_INCLUDE_DIR}) holds no "
                      "mlir/IR/OpBase.td. Make it empty to build without MLIR.")
endif()
