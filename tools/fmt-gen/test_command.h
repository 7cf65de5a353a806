// The command with which a generated test runs ir-roundtrip.
#ifndef ASMFORM_TOOLS_FMT_GEN_TEST_COMMAND_H
#define ASMFORM_TOOLS_FMT_GEN_TEST_COMMAND_H

#include "common/dialects.h"

// Returns a command for a RUN line, which loads the tool's input as the tool itself did. Its paths
// are absolute, since lit runs it in another folder.
const char *test_command(Tool *tool, const DialectFlags *flags);

#endif
