# The libraries that programs link, put together from the object files of the layers.

add_library(libasmform-headers INTERFACE)
target_include_directories(libasmform-headers INTERFACE
                           $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# The objects of the layers that run a dialect. With link-time optimisation, they become one.
asmform_objects(runtime_objects ${runtime_layers})
if(merges_runtime)
  set(merged ${CMAKE_CURRENT_BINARY_DIR}/merged.o)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_RELEASE}")
  add_custom_command(OUTPUT ${merged} DEPENDS ${runtime_objects} VERBATIM COMMAND_EXPAND_LISTS
                     COMMENT "Optimising the run time as a whole"
                     COMMAND ${CMAKE_C_COMPILER} ${flags} ${merging_options} -fPIC -flto=auto
                             -flinker-output=nolto-rel -r -nostdlib -o ${merged} ${runtime_objects})
  set(runtime_objects ${merged})
endif()
add_custom_target(asmform-runtime-objects DEPENDS ${merged})
list(TRANSFORM runtime_layers PREPEND asmform-)
add_dependencies(asmform-runtime-objects ${runtime_layers} asmform-dialect-tables)
list(APPEND runtime_objects $<TARGET_OBJECTS:asmform-dialect-tables>)

set(other_layers tablegen snippet-compile ods format gen-c project analysis gen rewrite)
asmform_objects(all_objects ${other_layers})
list(PREPEND all_objects ${runtime_objects})
list(TRANSFORM other_layers PREPEND asmform-)

# asmform_library(TARGET KIND FILE_NAME OBJECT...)
function(asmform_library target kind file_name)
  add_library(${target} ${kind} ${ARGN})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME ${file_name})
  target_link_libraries(${target} PUBLIC libasmform-headers
                        PRIVATE ${TOMMATH_LDFLAGS} ${JANSSON_LDFLAGS} ${YAML_LDFLAGS}
                                ${CMAKE_THREAD_LIBS_INIT} m)
  target_link_options(${target} PUBLIC ${sanitizers})
  add_dependencies(${target} asmform-runtime-objects)
endfunction()

# An archive shows every name that its members share. So a public one has a single member, in which
# all names but the af_ ones are local, and cannot clash with a program's own.
function(asmform_sealed_library target file_name)
  set(objects ${ARGN})
  set(sealed ${CMAKE_CURRENT_BINARY_DIR}/${file_name}.o)
  add_custom_command(OUTPUT ${sealed} DEPENDS ${objects} VERBATIM COMMAND_EXPAND_LISTS
                     COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${sealed} ${objects}
                     COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${sealed})
  asmform_library(${target} STATIC ${file_name} ${sealed})
endfunction()

# For the tools and the tests, which also call internal functions.
asmform_library(asmform-whole STATIC asmform-whole ${all_objects})

asmform_sealed_library(libasmform-asmform asmform ${all_objects})
add_dependencies(libasmform-asmform ${other_layers})
asmform_sealed_library(libasmform-runtime asmform-runtime ${runtime_objects})
asmform_library(libasmform-shared SHARED asmform ${all_objects})
set_target_properties(libasmform-shared PROPERTIES
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_options(libasmform-shared PRIVATE LINKER:--as-needed,--gc-sections,--build-id)

foreach(name asmform headers runtime shared)
  add_library(asmform::${name} ALIAS libasmform-${name})
  set_target_properties(libasmform-${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY ASMFORM_LIBRARIES libasmform-${name})
endforeach()
