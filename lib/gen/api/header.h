// Writing a dialect's C API: `fmt-gen --gen-h`.
#ifndef ASMFORM_GEN_API_HEADER_H
#define ASMFORM_GEN_API_HEADER_H

#include "format/load.h"

// Appends a header that goes with what gen_c_dialect() and gen_hooks() write.
void gen_header(Buffer *out, const LoadedFile *loaded, const af_dialect_schema *dialect);

#endif
