# Builds in each folder lib/dialects/NAME that has a NAME.td. gen-builtin turns that file into an
# image, which is unpacked when the input names the dialect. If the folder has a NAME.c, that
# defines the table NAME_hooks. Each NAME-PART.td is one more root, for files that TableGen cannot
# read together with the rest.

set(sources ${CMAKE_CURRENT_SOURCE_DIR}/dialects)
set(folder ${CMAKE_CURRENT_BINARY_DIR}/dialects)
file(MAKE_DIRECTORY ${folder})
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${sources} dialects/*/*.td dialects/*/*.c)

set(names)
set(hooked)
foreach(file IN LISTS files)
  get_filename_component(name ${file} DIRECTORY)
  if(file STREQUAL ${name}/${name}.td AND ASMFORM_MLIR_INCLUDE_DIR)
    list(APPEND names ${name})
  elseif(file STREQUAL ${name}/${name}.c AND ${name}/${name}.td IN_LIST files)
    list(APPEND hooked ${name})
  endif()
endforeach()

foreach(name IN LISTS names)
  set(draft ${folder}/${name}.draft)
  file(GLOB more ${sources}/${name}/${name}-*.td)
  add_custom_command(OUTPUT ${draft} DEPFILE ${draft}.d VERBATIM
                     COMMENT "Generating the ${name} dialect"
                     DEPENDS gen-builtin ${CMAKE_CURRENT_LIST_DIR}/GenerateDialect.cmake
                     COMMAND ${CMAKE_COMMAND} -D GENERATOR=$<TARGET_FILE:gen-builtin> -D NAME=${name}
                             -D TD=${sources}/${name}/${name}.td "-DMORE=${more}"
                             -D OUTPUT=${draft} -D INCLUDE=${ASMFORM_MLIR_INCLUDE_DIR}
                             -D WERROR=${ASMFORM_WERROR}
                             -P ${CMAKE_CURRENT_LIST_DIR}/GenerateDialect.cmake)
  # An image that is unchanged keeps its time, and so is not compiled again.
  add_custom_command(OUTPUT ${folder}/${name}.c DEPENDS ${draft} VERBATIM
                     COMMENT "Updating ${name}.c"
                     COMMAND ${CMAKE_COMMAND} -E copy_if_different ${draft} ${folder}/${name}.c)
endforeach()

list(TRANSFORM names REPLACE ".+" "${folder}/\\0.c" OUTPUT_VARIABLE images)
list(TRANSFORM names REPLACE ".+" "${sources}/\\0/\\0.td" OUTPUT_VARIABLE definitions)
add_custom_command(OUTPUT ${folder}/all.c VERBATIM
                   DEPENDS ${images} ${definitions} ${CMAKE_CURRENT_LIST_DIR}/ListDialects.cmake
                   COMMAND ${CMAKE_COMMAND} "-DNAMES=${names}" "-DHOOKED=${hooked}"
                           -D SOURCES=${sources} -D FOLDER=${folder}
                           -P ${CMAKE_CURRENT_LIST_DIR}/ListDialects.cmake)

add_library(asmform-dialect-tables STATIC ${folder}/all.c ${images})
target_link_libraries(asmform-dialect-tables PRIVATE asmform-options)
# A file's options come last. For clang, a later -Wpedantic would turn the warning on again.
set_source_files_properties(${images} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
