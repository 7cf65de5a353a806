# Nearly all of a tool is the library and the tables of the built-in dialects. So one program,
# ir-roundtrip, holds every tool, and each other tool is a link to it. A wheel cannot hold links, so
# there a small launcher stands in for each.

set(host ir-roundtrip)
add_executable(${host} ${CMAKE_CURRENT_BINARY_DIR}/all_tools.c)
add_executable(asmform::${host} ALIAS ${host})
# It holds the whole library and exports its public API, which plugins call.
set_target_properties(${host} PROPERTIES ENABLE_EXPORTS ON)
target_link_libraries(${host} PRIVATE -Wl,--whole-archive asmform-whole -Wl,--no-whole-archive
                      asmform-tools-common asmform-server ${CMAKE_DL_LIBS})
# Loading a shared library takes a twentieth of a small run. The C library has all that the tools
# need of libm, so it comes first.
target_link_libraries(${host} PRIVATE c)
foreach(module TOMMATH JANSSON YAML)
  find_library(${module}_ARCHIVE lib${${module}_LIBRARIES}.a HINTS ${${module}_LIBDIR})
  if(${module}_ARCHIVE)
    target_link_libraries(${host} PRIVATE ${${module}_ARCHIVE})
    target_link_options(${host} PRIVATE LINKER:--exclude-libs=lib${${module}_LIBRARIES}.a)
  endif()
endforeach()

foreach(name IN LISTS names)
  # The tools use some of the same names, so each becomes one object that shows only its main().
  asmform_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/${name}/flags.c)
  add_library(${name}-objects OBJECT ${sources})
  target_link_libraries(${name}-objects PRIVATE asmform-tools-common asmform-server)
  string(MAKE_C_IDENTIFIER ${name}_main symbol)
  set(objects $<TARGET_OBJECTS:${name}-objects>)
  add_custom_command(OUTPUT ${name}.o DEPENDS ${name}-objects ${objects} VERBATIM COMMAND_EXPAND_LISTS
                     COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${name}.o ${objects}
                     COMMAND ${CMAKE_OBJCOPY} --keep-global-symbol=main ${name}.o
                     COMMAND ${CMAKE_OBJCOPY} --redefine-sym main=${symbol} ${name}.o)
  target_sources(${host} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
  string(APPEND main_declarations "Main ${symbol};\n")
  string(APPEND main_rows "{\"${name}\", ${symbol}}, ")
endforeach()
configure_file(all_tools.c.in all_tools.c @ONLY)

list(REMOVE_ITEM names ${host})
foreach(name IN LISTS names)
  set(path ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${name})
  if(SKBUILD)
    configure_file(launcher.c.in ${name}-launcher.c @ONLY)
    add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}-launcher.c)
    target_link_libraries(${name} PRIVATE asmform-options)
    set_target_properties(${name} PROPERTIES LINK_DEPENDS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${host})
    add_dependencies(${name} ${host})
  else()
    add_custom_command(OUTPUT ${path} DEPENDS ${host} VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E create_symlink ${host} ${path})
    add_custom_target(${name} ALL DEPENDS ${path})
  endif()
  add_executable(asmform::${name} IMPORTED GLOBAL)
  set_target_properties(asmform::${name} PROPERTIES IMPORTED_LOCATION ${path})
  add_dependencies(asmform::${name} ${name})
endforeach()
set_property(GLOBAL PROPERTY ASMFORM_LINKED_TOOLS ${names})
