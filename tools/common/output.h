// Writing results. A regular file is replaced only by output_commit(), so a failure loses nothing
// and the output may name the input. Anything else, such as a pipe, is written in place.
#ifndef ASMFORM_TOOLS_OUTPUT_H
#define ASMFORM_TOOLS_OUTPUT_H

#include "common/tool.h"

// Opens `path`; NULL and "-" mean standard output. Reports a failure and returns NULL.
Output *output_open(Tool *tool, const char *path);
af_writer output_writer(Output *output);
bool output_has_failed(const Output *output);
// Closes the output and puts it in place. Reports any write that failed.
bool output_commit(Output *output);
// Closes the output and leaves the file as it was. This befalls all that are open at exit.
void output_discard(Output *output);

// Opens, writes and commits.
bool output_write_file(Tool *tool, const char *path, String text);

#endif
