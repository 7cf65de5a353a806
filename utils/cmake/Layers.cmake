# How one folder of lib/ becomes a target.

add_library(asmform-options INTERFACE)
target_include_directories(asmform-options INTERFACE
                           ${PROJECT_SOURCE_DIR}/lib ${PROJECT_SOURCE_DIR}/lib/include)
target_compile_options(asmform-options INTERFACE
                       -Wall -Wextra -Wpedantic -Wshadow -Wvla -Wmissing-prototypes
                       $<$<BOOL:${ASMFORM_WERROR}>:-Werror>
                       -fno-semantic-interposition)
if(ASMFORM_SANITIZE OR ASMFORM_FUZZ)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  target_compile_definitions(asmform-options INTERFACE ASMFORM_SANITIZE)
elseif(ASMFORM_SANITIZE_THREADS)
  set(sanitizers -fsanitize=thread)
  target_compile_definitions(asmform-options INTERFACE ASMFORM_SANITIZE_THREADS)
endif()
target_compile_options(asmform-options INTERFACE ${sanitizers})
target_link_options(asmform-options INTERFACE ${sanitizers})
if(ASMFORM_FUZZ)
  target_compile_options(asmform-options INTERFACE -fsanitize=fuzzer-no-link)
endif()

# Running a dialect is a stream of small calls between files and layers, which only link-time
# optimisation can inline. GCC can do that once, in a partial link, for all that is built from them.
set(runtime_layers support schema snippet ir asm source interp dialects)
set(merges_runtime OFF)
# Its loops are short, so inlining repays the room that -O3 would spend on unrolling them.
set(merging_options -O2 -fno-plt --param=max-inline-insns-single=200
    --param=max-inline-insns-auto=40 --param=inline-unit-growth=250)
# Most structs are small, and are read right after they are filled in. There a wide load has to wait
# for the narrow stores, and x86's string instructions are slow to start.
list(APPEND merging_options -fno-tree-slp-vectorize)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  set(strategy vector_loop:512:noalign,libcall:-1:noalign)
  list(APPEND merging_options -mmemset-strategy=${strategy} -mmemcpy-strategy=${strategy})
  # Only this makes GCC copy such a struct by words. It does not promise to keep the names.
  set(by_words -mtune-ctrl=^sse_unaligned_load_optimal,^sse_unaligned_store_optimal)
  include(CheckCCompilerFlag)
  check_c_compiler_flag(${by_words} ASMFORM_COPIES_BY_WORDS)
  if(ASMFORM_COPIES_BY_WORDS)
    list(APPEND merging_options ${by_words})
  endif()
endif()
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT sanitizers)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT merges_runtime LANGUAGES C)
endif()

# Sets `result` to the C files under `folder`, and those that re2c makes from its .re files. Further
# arguments are folders of lib/ to leave out.
function(asmform_sources result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  file(GLOB_RECURSE lexers CONFIGURE_DEPENDS ${folder}/*.re)
  foreach(excluded IN LISTS ARGN)
    list(FILTER sources EXCLUDE REGEX "/lib/${excluded}/")
    list(FILTER lexers EXCLUDE REGEX "/lib/${excluded}/")
  endforeach()
  foreach(lexer IN LISTS lexers)
    file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${lexer})
    string(REPLACE "/" "_" name ${name})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${name}.c)
    add_custom_command(OUTPUT ${output} DEPENDS ${lexer} VERBATIM
                       COMMAND ${RE2C_EXECUTABLE} -W --no-generation-date -o ${output} ${lexer})
    list(APPEND sources ${output})
  endforeach()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# asmform_layer(NAME DEPENDENCY... [FOLDERS PATH...] [EXCLUDE PATH...]) builds the folder NAME, or
# the given ones, as the target asmform-NAME. Subfolders belong to it unless they are excluded.
function(asmform_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;EXCLUDE")
  if(NOT arg_FOLDERS)
    set(arg_FOLDERS ${name})
  endif()
  set(sources)
  foreach(folder IN LISTS arg_FOLDERS)
    asmform_sources(found ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${arg_EXCLUDE})
    list(APPEND sources ${found})
  endforeach()
  add_library(asmform-${name} STATIC ${sources})
  target_link_libraries(asmform-${name} PUBLIC asmform-options ${arg_UNPARSED_ARGUMENTS})
  list(JOIN arg_UNPARSED_ARGUMENTS "$<SEMICOLON>" links)
  set(row "\"links\": \"${links}\", \"objects\": \"$<TARGET_OBJECTS:asmform-${name}>\"")
  set_property(GLOBAL APPEND PROPERTY ASMFORM_LAYERS "\"asmform-${name}\": {${row}}")
  if(merges_runtime AND name IN_LIST runtime_layers)
    set_target_properties(asmform-${name} PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
    target_compile_options(asmform-${name} PRIVATE ${merging_options})
  endif()
endfunction()

# Writes what each layer links and holds, for utils/check-layers.
function(asmform_write_layers file)
  get_property(rows GLOBAL PROPERTY ASMFORM_LAYERS)
  list(JOIN rows ",\n " rows)
  file(GENERATE OUTPUT ${file} CONTENT "{${rows}}\n")
endfunction()

# Sets `result` to the object files of the named layers.
function(asmform_objects result)
  set(objects)
  foreach(name IN LISTS ARGN)
    get_target_property(type asmform-${name} TYPE)
    if(type STREQUAL "STATIC_LIBRARY")
      list(APPEND objects $<TARGET_OBJECTS:asmform-${name}>)
    endif()
  endforeach()
  set(${result} ${objects} PARENT_SCOPE)
endfunction()
