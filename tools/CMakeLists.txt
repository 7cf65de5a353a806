# Each folder here becomes a tool of its name, except `common` and `gen-builtin`.

# A program at a fixed address starts without relocating its tables.
include(CheckPIESupported)
check_pie_supported()
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_compile_definitions(_DEFAULT_SOURCE)
add_link_options(LINKER:--as-needed,--build-id) # The cache goes by the build ID.

asmform_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/common)
add_library(asmform-tools-common STATIC ${sources})
target_include_directories(asmform-tools-common PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(asmform-tools-common PUBLIC asmform-options)

# One flags file serves every tool, so each holds the tables of all. NAME/flags.c defines NAME_flags,
# and is data alone.
file(GLOB tables CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */flags.c)
foreach(table IN LISTS tables)
  get_filename_component(name ${table} DIRECTORY)
  string(MAKE_C_IDENTIFIER ${name}_flags symbol)
  string(APPEND table_declarations "extern const Option ${symbol}[];\n")
  string(APPEND table_rows "{\"${name}\", ${symbol}}, ")
endforeach()
configure_file(all_flags.c.in all_flags.c @ONLY)
target_sources(asmform-tools-common PRIVATE ${tables} ${CMAKE_CURRENT_BINARY_DIR}/all_flags.c)

add_executable(gen-builtin gen-builtin/main.c)
target_link_libraries(gen-builtin PRIVATE asmform-gen-c)
set_target_properties(gen-builtin PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB mains CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */main.c)
list(TRANSFORM mains REPLACE "/main.c$" "" OUTPUT_VARIABLE names)
list(REMOVE_ITEM names gen-builtin)
include(CombinedTools)
