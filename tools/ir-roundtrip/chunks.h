// Splitting a file at its markers, for --split-input-file.
#ifndef ASMFORM_TOOLS_CHUNKS_H
#define ASMFORM_TOOLS_CHUNKS_H

#include "common/tool.h"

typedef VECTOR(String) Chunks;

// Returns the text between the markers. Warns of what is nearly a marker.
Chunks split_into_chunks(Tool *tool, Source *file, String marker);

#endif
