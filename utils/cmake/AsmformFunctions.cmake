# The functions that other projects call. docs/installing.md describes them.

# Sets `flags` from the caller's INCLUDE_DIRS, DEFINES and FLAGS. As with MLIR's own mlir_tablegen(),
# the include folders of the current directory count too.
macro(_asmform_tablegen_flags)
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "unexpected arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  get_directory_property(directory_includes INCLUDE_DIRECTORIES)
  set(flags ${arg_FLAGS})
  foreach(folder IN LISTS arg_INCLUDE_DIRS directory_includes MLIR_INCLUDE_DIRS)
    get_filename_component(folder ${folder} ABSOLUTE)
    list(APPEND flags -I${folder})
  endforeach()
  foreach(macro_name IN LISTS arg_DEFINES)
    list(APPEND flags -D${macro_name})
  endforeach()
endmacro()

cmake_policy(PUSH)
cmake_policy(SET CMP0116 NEW) # Depfiles work with every generator.

function(_asmform_generate mode td output)
  add_custom_command(OUTPUT ${output} DEPFILE ${output}.d DEPENDS asmform::fmt-gen ${td} VERBATIM
                     COMMAND asmform::fmt-gen ${mode} ${td} ${ARGN} -o ${output} -d ${output}.d
                             --depfile-for=ninja) # CMake itself reads it, as Ninja would.
endfunction()

# asmform_add_dialect(TARGET FILE.td [PLUGIN] [DIALECT NAME] [HEADER NAME.h] [SOURCES FILE...]
#                     [LIBRARY TARGET] [INCLUDE_DIRS DIR...] [DEFINES NAME...] [FLAGS FLAG...])
function(asmform_add_dialect target td)
  cmake_parse_arguments(PARSE_ARGV 2 arg
                        "PLUGIN" "DIALECT;HEADER;LIBRARY" "SOURCES;INCLUDE_DIRS;DEFINES;FLAGS")
  _asmform_tablegen_flags()
  if(arg_DIALECT)
    list(APPEND flags --dialect-name=${arg_DIALECT})
  endif()
  get_filename_component(td ${td} ABSOLUTE)
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}-generated)
  file(MAKE_DIRECTORY ${folder})

  set(sources ${folder}/${target}.c ${arg_SOURCES})
  _asmform_generate(--gen-c ${td} ${folder}/${target}.c ${flags})
  if(arg_HEADER)
    list(APPEND sources ${folder}/${arg_HEADER})
    _asmform_generate(--gen-h ${td} ${folder}/${arg_HEADER} ${flags})
  endif()

  if(arg_PLUGIN)
    add_library(${target} MODULE ${sources})
    set_target_properties(${target} PROPERTIES PREFIX "")
    target_compile_definitions(${target} PRIVATE ASMFORM_PLUGIN)
    target_link_libraries(${target} PRIVATE asmform::headers)
  else()
    if(NOT arg_LIBRARY)
      set(arg_LIBRARY asmform::runtime)
    endif()
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC ${arg_LIBRARY})
  endif()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${folder}>)
endfunction()

# asmform_verify_formats(TEST FILES FILE.td... [INCLUDE_DIRS DIR...] [DEFINES NAME...]
#                        [FLAGS FLAG...])
function(asmform_verify_formats test)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FILES;INCLUDE_DIRS;DEFINES;FLAGS")
  _asmform_tablegen_flags()
  if(NOT arg_FILES)
    message(FATAL_ERROR "asmform_verify_formats(${test}) needs FILES")
  endif()
  add_test(NAME ${test} COMMAND asmform::fmt-verify ${flags} ${arg_FILES}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

cmake_policy(POP)
