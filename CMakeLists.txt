cmake_minimum_required(VERSION 3.21)
project(asmform VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "A toolchain for MLIR's declarative assembly formats")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

option(ASMFORM_WERROR "Fail on a compiler warning, or a built-in dialect that is left out" OFF)
option(ASMFORM_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(ASMFORM_SANITIZE_THREADS "Build with ThreadSanitizer, and use threads on any input" OFF)
option(ASMFORM_FUZZ "Build the libFuzzer targets in test/fuzz, with the sanitizers; needs clang" OFF)
option(ASMFORM_INSTALL "Add the rules that install asmform" ${PROJECT_IS_TOP_LEVEL})

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
include(GNUInstallDirs)

list(PREPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/utils/cmake)
include(Dependencies)
include(Layers)

add_subdirectory(lib)
add_subdirectory(tools)
if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(test)
endif()

include(AsmformFunctions)
if(ASMFORM_INSTALL)
  include(Package)
endif()
