// Reading files and standard input as text that ends in a NUL.
#ifndef ASMFORM_TOOLS_INPUT_H
#define ASMFORM_TOOLS_INPUT_H

#include "common/tool.h"

// Whether a file of this many bytes is refused.
bool input_is_past_limit(uint64_t size);

// Reads `path`, or for "-" standard input, which is named "<stdin>". Reports a failure. The text
// lives in the tool's arena. No output of the run may replace the file.
bool input_read(Tool *tool, const char *path, af_source *source);

// As input_read(), for a file that the output may replace, unless it changes in the meantime.
bool input_read_editable(Tool *tool, const char *path, af_source *source);

// As input_read(), for a file that the tool itself interprets: also checks the encoding.
Source *input_read_text(Tool *tool, const char *path);

// Returns `path` as seen from the folder of `file`, which may be NULL for the current folder.
const char *path_beside(Arena *arena, const char *file, const char *path);

#endif
