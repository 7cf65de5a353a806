# The libraries that programs link, put together from the object files of the layers.

add_library(libasmform-headers INTERFACE)
target_include_directories(libasmform-headers INTERFACE
                           $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# asmform_library(TARGET KIND FILE_NAME OBJECT...)
function(asmform_library target kind file_name)
  add_library(${target} ${kind} ${ARGN})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE C OUTPUT_NAME ${file_name})
  target_link_libraries(${target} PUBLIC libasmform-headers
                        PRIVATE ${TOMMATH_LDFLAGS} ${JANSSON_LDFLAGS} m)
  target_link_options(${target} PUBLIC ${sanitizers})
endfunction()

# An archive shows every name that its members share. So a public one has a single member, in which
# all names but the af_ ones are local, and cannot clash with a program's own.
function(asmform_sealed_library target file_name)
  asmform_objects(objects ${ARGN})
  list(TRANSFORM ARGN PREPEND asmform- OUTPUT_VARIABLE layers)
  set(sealed ${CMAKE_CURRENT_BINARY_DIR}/${file_name}.o)
  add_custom_command(OUTPUT ${sealed} DEPENDS ${objects} VERBATIM COMMAND_EXPAND_LISTS
                     COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${sealed} ${objects}
                     COMMAND ${CMAKE_OBJCOPY} --localize-hidden ${sealed})
  asmform_library(${target} STATIC ${file_name} ${sealed})
  add_dependencies(${target} ${layers})
endfunction()

set(runtime_layers support schema ir asm interp dialects dialect-tables)
set(all_layers ${runtime_layers} tablegen ods format gen-c analysis gen)
asmform_objects(all_objects ${all_layers})

# For the tools and the tests, which also call internal functions.
asmform_library(asmform-whole STATIC asmform-whole ${all_objects})

asmform_sealed_library(libasmform-asmform asmform ${all_layers})
asmform_sealed_library(libasmform-runtime asmform-runtime ${runtime_layers})
asmform_library(libasmform-shared SHARED asmform ${all_objects})
set_target_properties(libasmform-shared PROPERTIES
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_link_options(libasmform-shared PRIVATE LINKER:--as-needed,--gc-sections)

foreach(name asmform headers runtime shared)
  add_library(asmform::${name} ALIAS libasmform-${name})
  set_target_properties(libasmform-${name} PROPERTIES EXPORT_NAME ${name})
  set_property(GLOBAL APPEND PROPERTY ASMFORM_LIBRARIES libasmform-${name})
endforeach()
