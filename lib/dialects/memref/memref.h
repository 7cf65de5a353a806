// The hooks of the memref dialect, by the file that holds them. memref.c binds them to ops.
#ifndef ASMFORM_DIALECTS_MEMREF_MEMREF_H
#define ASMFORM_DIALECTS_MEMREF_MEMREF_H

#include "asmform/hooks.h"

// storage.c: ops that make memory.
bool memref_verify_alloc(af_context *context, const af_op *op);
bool memref_verify_alloca(af_context *context, const af_op *op);
bool memref_verify_realloc(af_context *context, const af_op *op);
bool memref_parse_alloca_scope(af_parser *parser, af_op_state *state);
void memref_print_alloca_scope(af_printer *printer, const af_op *op);
af_match memref_parse_global_value(af_parser *parser, af_directive *directive);
void memref_print_global_value(af_printer *printer, const af_directive *directive);
bool memref_verify_global(af_context *context, const af_op *op);
bool memref_verify_get_global(af_context *context, const af_op *op);

// access.c: ops that read and write elements.
bool memref_verify_load(af_context *context, const af_op *op);
bool memref_verify_store(af_context *context, const af_op *op);
bool memref_verify_atomic_rmw(af_context *context, const af_op *op);
bool memref_parse_generic_atomic_rmw(af_parser *parser, af_op_state *state);
void memref_print_generic_atomic_rmw(af_printer *printer, const af_op *op);
bool memref_verify_generic_atomic_rmw(af_context *context, const af_op *op);
bool memref_verify_atomic_yield(af_context *context, const af_op *op);
bool memref_parse_prefetch(af_parser *parser, af_op_state *state);
void memref_print_prefetch(af_printer *printer, const af_op *op);
bool memref_verify_prefetch(af_context *context, const af_op *op);
bool memref_parse_dma_start(af_parser *parser, af_op_state *state);
void memref_print_dma_start(af_printer *printer, const af_op *op);
bool memref_verify_dma_start(af_context *context, const af_op *op);
bool memref_verify_dma_wait(af_context *context, const af_op *op);

// casts.c: ops that give all of a memref another type.
af_function memref_casts_shape, memref_casts_space;
bool memref_verify_reinterpret_cast(af_context *context, const af_op *op);
bool memref_verify_view(af_context *context, const af_op *op);
bool memref_verify_reshape(af_context *context, const af_op *op);
// Checks that the operand `source` and the result, which a message calls `source` and `result`, are
// in one memory space.
bool memref_verify_same_space(const af_op *op, const char *source, const char *result);
bool memref_verify_same_element(const af_op *op, const char *source);

// reassociation.c
bool memref_verify_expand_shape(af_context *context, const af_op *op);
bool memref_verify_collapse_shape(af_context *context, const af_op *op);

// subview.c
bool memref_verify_subview(af_context *context, const af_op *op);

// transpose.c
bool memref_parse_transpose(af_parser *parser, af_op_state *state);
void memref_print_transpose(af_printer *printer, const af_op *op);
bool memref_verify_transpose(af_context *context, const af_op *op);

#endif
