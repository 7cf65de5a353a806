// The chunks of a test file, which lines of `// -----` separate.
#ifndef ASMFORM_SOURCE_CHUNKS_H
#define ASMFORM_SOURCE_CHUNKS_H

#include "support/text.h"

// Removes the first chunk from `rest`, and returns it. A chunk ends with its marker's line, so the
// chunks together are the whole text.
String chunk_take(String *rest);

#endif
