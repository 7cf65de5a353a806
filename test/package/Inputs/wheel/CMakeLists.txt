# A project that uses the CMake package of a wheel, which has no library. TALLY holds Tally.td.
cmake_minimum_required(VERSION 3.21)
project(user C)

find_package(asmform 0.1 REQUIRED)
asmform_add_dialect(tally ${TALLY}/Tally.td PLUGIN)

enable_testing()
asmform_verify_formats(formats FILES ${TALLY}/Tally.td FLAGS -Werror)
add_test(NAME layout COMMAND asmform::ir-format --check ${TALLY}/visits.mlir)
