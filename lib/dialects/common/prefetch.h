// What memref.prefetch and affine.prefetch write after the address: `, read, locality<3>, data`.
#ifndef ASMFORM_DIALECTS_COMMON_PREFETCH_H
#define ASMFORM_DIALECTS_COMMON_PREFETCH_H

#include "asmform/hooks.h"

// The attributes that the hints stand for.
#define PREFETCH_ATTRIBUTES "isWrite", "localityHint", "isDataCache"

// MLIR checks these keywords only when it has read the whole op.
typedef struct PrefetchWords {
  af_string access, cache;
} PrefetchWords;

bool parse_prefetch_hints(af_parser *parser, af_op_state *state, PrefetchWords *words);
bool add_prefetch_words(af_parser *parser, af_op_state *state, PrefetchWords words);
void print_prefetch_hints(af_printer *printer, const af_op *op);

#endif
