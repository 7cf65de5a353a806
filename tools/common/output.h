// Writing results. A regular file is replaced only by output_commit(), so a failure loses nothing.
// Anything else, such as a pipe, is written directly.
#ifndef ASMFORM_TOOLS_OUTPUT_H
#define ASMFORM_TOOLS_OUTPUT_H

#include "common/tool.h"

// Opens `path`; NULL and "-" mean standard output. Reports a failure and returns NULL. It is
// one if the run has read that file, other than with input_read_editable().
Output *output_open(Tool *tool, const char *path);
// Whether the output is to replace an input.
bool output_is_in_place(const Output *output);
af_writer output_writer(Output *output);
bool output_has_failed(const Output *output);
// Closes the output and puts it in place. Reports any write that failed.
bool output_commit(Output *output);
// As output_commit(), for a run that has no result: a file that exists keeps its content, and gets
// the current time, so that it can serve a build as a stamp.
bool output_touch(Output *output);
// Closes the output and leaves the file as it was. This befalls all that are open at exit.
void output_discard(Output *output);
// For a signal handler that is about to end the process.
void output_remove_temporaries(const Tool *tool);

// Opens, writes and commits.
bool output_write_file(Tool *tool, const char *path, String text);

#endif
