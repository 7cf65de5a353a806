// A large input is mapped, not copied, and its pages are given back as the parser passes them. They
// come back from the file if a diagnostic needs them. So its text takes next to no memory, but the
// run fails if another program changes it meanwhile.
#ifndef ASMFORM_TOOLS_MAPPED_INPUT_H
#define ASMFORM_TOOLS_MAPPED_INPUT_H

#include "common/tool.h"

typedef struct MappedInput MappedInput;

// As input_read_editable(), but returns NULL, and reports nothing, if the file is better read or
// cannot be mapped. The text stays until the process ends.
MappedInput *mapped_input_open(Tool *tool, const char *path, af_source *source);

// As a ParseProgress, whose `user` is the input: gives back the pages before `end`. It does nothing
// if that is in another text.
void mapped_input_release(void *user, const char *end);

// Reports and returns false if the file has changed since it was opened.
bool mapped_input_check(const MappedInput *input);

#endif
