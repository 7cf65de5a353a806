// Writing a plugin for an author to fill in: `fmt-gen --gen-hooks`.
#ifndef ASMFORM_GEN_API_SKELETON_H
#define ASMFORM_GEN_API_SKELETON_H

#include "asmform/context.h"
#include "format/load.h"

// Appends a C file with a skeleton for each hook that `context` lacks. The dialect must be
// registered there.
void gen_hooks(Buffer *out, const LoadedFile *loaded, const af_dialect_schema *dialect,
               af_context *context);

#endif
