# A build step: runs GENERATOR on the file TD and on any in MORE, and writes the image of the
# dialect NAME to OUTPUT.
# Other versions of MLIR may hold what we cannot read, so a failure only leaves the dialect out,
# unless WERROR is set.

execute_process(COMMAND ${GENERATOR} ${NAME} ${INCLUDE} ${OUTPUT} ${TD} ${MORE}
                TIMEOUT 120 RESULT_VARIABLE status ERROR_VARIABLE errors)
if(NOT status EQUAL 0)
  if(WERROR)
    message(NOTICE "${errors}")
    message(FATAL_ERROR "cannot generate the ${NAME} dialect (${status})")
  endif()
  string(REGEX MATCH "[^\n]*error: [^\n]*" reason "${errors}")
  if(NOT reason)
    set(reason ${status})
  endif()
  message(NOTICE "warning: the ${NAME} dialect is left out: ${reason}")
  file(WRITE ${OUTPUT} "// This dialect is left out.\n#include \"asmform/schema.h\"\n")
  string(REPLACE " " "\\ " target ${OUTPUT})
  string(REPLACE " " "\\ " source ${TD})
  file(WRITE ${OUTPUT}.d "${target}: ${source}\n")
endif()
