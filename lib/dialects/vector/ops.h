// The hooks that the vector dialect's table gathers, by file.
#ifndef ASMFORM_DIALECTS_VECTOR_OPS_H
#define ASMFORM_DIALECTS_VECTOR_OPS_H

#include "asmform/hooks.h"

// casts.c
bool verify_vector_broadcast(af_context *context, const af_op *op);
bool verify_vector_shape_cast(af_context *context, const af_op *op);
bool verify_vector_bitcast(af_context *context, const af_op *op);
bool verify_vector_type_cast(af_context *context, const af_op *op);
bool verify_vector_transpose(af_context *context, const af_op *op);

// elements.c
bool verify_vector_extract(af_context *context, const af_op *op);
const char *infer_vector_extract(af_context *context, af_op_state *state);
af_function vector_extract_takes_types;
bool verify_vector_insert(af_context *context, const af_op *op);
bool verify_vector_extract_slice(af_context *context, const af_op *op);
bool verify_vector_insert_slice(af_context *context, const af_op *op);
bool verify_vector_shuffle(af_context *context, const af_op *op);
const char *infer_vector_shuffle(af_context *context, af_op_state *state);
const char *infer_vector_to_elements(af_context *context, af_op_state *state);

// reductions.c
bool verify_vector_reduction(af_context *context, const af_op *op);
bool verify_vector_multi_reduction(af_context *context, const af_op *op);
bool verify_vector_scan(af_context *context, const af_op *op);

// products.c
bool parse_vector_contract(af_parser *parser, af_op_state *state);
void print_vector_contract(af_printer *printer, const af_op *op);
bool verify_vector_contract(af_context *context, const af_op *op);
bool parse_vector_outerproduct(af_parser *parser, af_op_state *state);
void print_vector_outerproduct(af_printer *printer, const af_op *op);
bool verify_vector_outerproduct(af_context *context, const af_op *op);

// memory.c
bool verify_vector_contiguous(af_context *context, const af_op *op);
bool verify_vector_masked(af_context *context, const af_op *op);
bool verify_vector_scattered(af_context *context, const af_op *op);
bool verify_vector_compressed(af_context *context, const af_op *op);

// transfer.c
bool parse_vector_transfer_read(af_parser *parser, af_op_state *state);
void print_vector_transfer_read(af_printer *printer, const af_op *op);
bool verify_vector_transfer_read(af_context *context, const af_op *op);
bool parse_vector_transfer_write(af_parser *parser, af_op_state *state);
void print_vector_transfer_write(af_printer *printer, const af_op *op);
bool verify_vector_transfer_write(af_context *context, const af_op *op);

// masks.c
bool parse_vector_mask(af_parser *parser, af_op_state *state);
void print_vector_mask(af_printer *printer, const af_op *op);
bool verify_vector_mask(af_context *context, const af_op *op);
bool verify_vector_constant_mask(af_context *context, const af_op *op);
bool verify_vector_create_mask(af_context *context, const af_op *op);

#endif
