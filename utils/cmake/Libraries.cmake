# The libraries that programs link, put together from the object files of the layers.

# asmform_library(TARGET KIND FILE_NAME LAYER...) also defines the alias asmform::TARGET.
function(asmform_library target kind file_name)
  asmform_objects(objects ${ARGN})
  add_library(libasmform-${target} ${kind} ${objects})
  add_library(asmform::${target} ALIAS libasmform-${target})
  set_target_properties(libasmform-${target} PROPERTIES
                        LINKER_LANGUAGE C OUTPUT_NAME ${file_name} EXPORT_NAME ${target}
                        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  target_include_directories(libasmform-${target} INTERFACE
                             $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/lib/include>
                             $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(libasmform-${target} PRIVATE
                        ${TOMMATH_LINK_LIBRARIES} ${JANSSON_LINK_LIBRARIES} m)
  target_link_options(libasmform-${target} PUBLIC ${sanitizers})
endfunction()

set(runtime_layers support schema ir asm interp dialects)
set(all_layers ${runtime_layers} tablegen ods format gen-c analysis gen)

asmform_library(asmform STATIC asmform ${all_layers})
asmform_library(shared SHARED asmform ${all_layers})
asmform_library(runtime STATIC asmform-runtime ${runtime_layers})
