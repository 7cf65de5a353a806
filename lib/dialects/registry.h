// The dialects that are compiled in.
#ifndef ASMFORM_DIALECTS_REGISTRY_H
#define ASMFORM_DIALECTS_REGISTRY_H

#include "asmform/hooks.h"

// What the build generated from MLIR's .td files. It ends in NULL.
extern const af_dialect_schema *const builtin_schemas[];

extern const af_dialect_schema builtin_schema;

extern const af_dialect_hooks stock_hooks;
extern const af_dialect_hooks builtin_hooks;
extern const af_dialect_hooks affine_hooks;
extern const af_dialect_hooks arith_hooks;
extern const af_dialect_hooks cf_hooks;
extern const af_dialect_hooks complex_hooks;
extern const af_dialect_hooks bufferization_hooks;
extern const af_dialect_hooks func_hooks;
extern const af_dialect_hooks memref_hooks;
extern const af_dialect_hooks tensor_hooks;
extern const af_dialect_hooks index_hooks;
extern const af_dialect_hooks scf_hooks;
extern const af_dialect_hooks vector_hooks;

#endif
