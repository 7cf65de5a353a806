// Preparing the C library's heap for the IR of one file.
#ifndef ASMFORM_TOOLS_MEMORY_PLAN_H
#define ASMFORM_TOOLS_MEMORY_PLAN_H

#include <stddef.h>

// Call it before any thread starts. It changes only the time and memory that the run takes, and
// does nothing under a limit on addresses. It affects the whole process, so
// the library leaves it to a tool.
void plan_memory(size_t input_size);

#endif
