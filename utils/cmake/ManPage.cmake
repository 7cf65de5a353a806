# A build step: writes the --help of PROGRAM to OUTPUT as a man page, so the two cannot disagree.
# The help of a Python SCRIPT is its docstring, so the build needs no Python.

if(SCRIPT)
  file(READ ${SCRIPT} text)
  string(REGEX MATCH "Usage: [^\"]*" help "${text}")
else()
  execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
endif()
string(REPLACE "\\" "\\e" help "${help}")
string(REPLACE "-" "\\-" help "${help}")
if(NOT help MATCHES "^Usage: ([^ ]+) ([^\n]*)\n\n(.*)\n\nOptions:(.*)$")
  message(FATAL_ERROR "cannot read the output of `${NAME} --help`")
endif()
set(heading "${CMAKE_MATCH_1} \\- ${CMAKE_MATCH_3}")
set(synopsis ".B ${CMAKE_MATCH_1}\n${CMAKE_MATCH_2}")
string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)?)[ \n] +" "\n.TP\n.B \\1\n\\\\&" options "${CMAKE_MATCH_4}")
string(TOUPPER ${NAME} title)
file(WRITE ${OUTPUT} ".TH ${title} 1 \"\" \"asmform ${VERSION}\" \"asmform manual\"
.SH NAME
${heading}
.SH SYNOPSIS
${synopsis}
.SH OPTIONS${options}.SH ENVIRONMENT
.TP
.B ASMFORM_MLIR_INCLUDE_DIR
The folder that holds mlir/IR/OpBase.td, in place of the one that came with asmform.
.TP
.B ASMFORM_CACHE_KIB
The size of the cache of loaded dialects. 0 turns it off.
.TP
.B NO_COLOR
If not empty, diagnostics have no colour.
.SH FILES
.TP
.B include/asmform/Syntax.td
The classes with which a syntax file describes hand\\-written syntax.
.TP
.B share/asmform/packs
A copy of the syntax files for popular projects that are built into the tools.
.TP
.B $XDG_CACHE_HOME/asmform
The cache, by default in ~/.cache/asmform. It can be deleted at any time.
.SH EXIT STATUS
0 on success, and 1 on any error.
.SH SEE ALSO
The manual, in share/doc/asmform.
")
