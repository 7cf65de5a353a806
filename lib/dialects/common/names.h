// Hooks that give an op's first result a fixed name.
#ifndef ASMFORM_DIALECTS_COMMON_NAMES_H
#define ASMFORM_DIALECTS_COMMON_NAMES_H

#include "asmform/hooks.h"

// Names the result as the op is named within its dialect: `%alloc` for `memref.alloc`.
void name_after_op(af_context *context, const af_op *op, af_namer *namer);

// Defines name_WORD(), which names the result `%WORD`.
#define RESULT_NAME(word)                                                                          \
  static void name_##word(af_context *context, const af_op *op, af_namer *namer) {                 \
    (void)context;                                                                                 \
    af_name_value(namer, af_op_result(op, 0), AF_STRING(#word));                                   \
  }

#endif
