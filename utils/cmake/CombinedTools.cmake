# The tools of a wheel. Nearly all of a tool is the library, and five copies of it would triple the
# wheel. So one program holds every tool. A wheel cannot hold links, so each tool in bin is a
# launcher that starts that program under the tool's name.

set(combined_path libexec/asmform-tools)
asmform_program(asmform-tools ${CMAKE_CURRENT_BINARY_DIR}/combined.c)
set_target_properties(asmform-tools PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/libexec)

foreach(name IN LISTS names)
  # The tools use some of the same names, so each becomes one object that shows only its main().
  asmform_tool_sources(sources ${name})
  add_library(${name}-objects OBJECT ${sources})
  target_link_libraries(${name}-objects PRIVATE asmform-tools-common ${${name}_layers})
  string(MAKE_C_IDENTIFIER ${name}_main symbol)
  set(objects $<TARGET_OBJECTS:${name}-objects>)
  add_custom_command(OUTPUT ${name}.o DEPENDS ${name}-objects ${objects} VERBATIM COMMAND_EXPAND_LISTS
                     COMMAND ${CMAKE_C_COMPILER} -r -nostdlib -o ${name}.o ${objects}
                     COMMAND ${CMAKE_OBJCOPY} --redefine-sym main=${symbol}
                             --keep-global-symbol=${symbol} ${name}.o)
  target_sources(asmform-tools PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
  target_link_libraries(asmform-tools PRIVATE ${${name}_layers})
  string(APPEND main_declarations "Main ${symbol};\n")
  string(APPEND main_rows "{\"${name}\", ${symbol}}, ")

  configure_file(launcher.c.in ${name}-launcher.c @ONLY)
  add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}-launcher.c)
  target_link_libraries(${name} PRIVATE asmform-options)
  # What depends on a tool, such as its man page, depends on the program that it starts.
  add_dependencies(${name} asmform-tools)
  set_target_properties(${name} PROPERTIES LINK_DEPENDS ${PROJECT_BINARY_DIR}/${combined_path})
endforeach()
configure_file(combined.c.in combined.c @ONLY)
