# A project that uses asmform: an installed one, or one fetched from REPOSITORY.
cmake_minimum_required(VERSION 3.21)
project(user C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(asmform GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(asmform)
else()
  find_package(asmform 0.1 REQUIRED)
endif()

asmform_add_dialect(tally Main.td INCLUDE_DIRS tally)
add_executable(program tally_main.c)
target_link_libraries(program PRIVATE tally)

asmform_add_dialect(tally-plugin Main.td PLUGIN INCLUDE_DIRS tally)

enable_testing()
asmform_verify_formats(good-formats FILES tally/Tally.td FLAGS -Werror)
asmform_verify_formats(bad-formats FILES tally/BadFormat.td)
add_test(NAME layout COMMAND asmform::ir-format --check ${CMAKE_SOURCE_DIR}/tally/visits.mlir)
