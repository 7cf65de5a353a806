# What find_package(asmform) loads.

include(${CMAKE_CURRENT_LIST_DIR}/asmformTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/AsmformFunctions.cmake)
