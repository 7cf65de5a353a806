# Embeds the syntax files that asmform ships, as text: the headers that every syntax file includes,
# lib/dialects/NAME/syntax.td, and lib/packs/PROJECT/NAME.td. NAME is the dialect that a file
# describes. In those folders, a file whose name starts with a capital is only included by others.

file(GLOB syntax_files CONFIGURE_DEPENDS
     include/asmform/*.td dialects/*/*.td packs/*/*.td)
list(FILTER syntax_files INCLUDE REGEX "/(include/asmform|packs/[^/]+)/[^/]+$|/(syntax|[A-Z][^/]*)\\.td$")
set(shipped ${CMAKE_CURRENT_BINARY_DIR}/shipped_files.c)
add_custom_command(OUTPUT ${shipped} VERBATIM
                   COMMENT "Embedding the syntax files"
                   DEPENDS ${syntax_files} ${CMAKE_CURRENT_LIST_DIR}/EmbedSyntaxFiles.cmake
                   COMMAND ${CMAKE_COMMAND} "-DFILES=${syntax_files}" -D OUTPUT=${shipped}
                           -D FOLDER=${CMAKE_CURRENT_SOURCE_DIR}
                           -P ${CMAKE_CURRENT_LIST_DIR}/EmbedSyntaxFiles.cmake)
set_source_files_properties(${shipped} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
target_sources(asmform-format PRIVATE ${shipped})
