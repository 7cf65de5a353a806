// The hooks that the affine dialect's table gathers, by file.
#ifndef ASMFORM_DIALECTS_AFFINE_OPS_H
#define ASMFORM_DIALECTS_AFFINE_OPS_H

#include "asmform/hooks.h"

// arithmetic.c
bool parse_affine_apply(af_parser *parser, af_op_state *state);
void print_affine_apply(af_printer *printer, const af_op *op);
bool verify_affine_apply(af_context *context, const af_op *op);
bool parse_affine_min_max(af_parser *parser, af_op_state *state);
bool verify_affine_min_max(af_context *context, const af_op *op);
bool verify_affine_linearize(af_context *context, const af_op *op);
bool verify_affine_delinearize(af_context *context, const af_op *op);

// control.c
bool parse_affine_for(af_parser *parser, af_op_state *state);
void print_affine_for(af_printer *printer, const af_op *op);
bool verify_affine_for(af_context *context, const af_op *op);
extern const af_method affine_for_methods[];
bool parse_affine_if(af_parser *parser, af_op_state *state);
void print_affine_if(af_printer *printer, const af_op *op);
bool verify_affine_if(af_context *context, const af_op *op);
bool verify_affine_yield(af_context *context, const af_op *op);

// parallel.c
bool parse_affine_parallel(af_parser *parser, af_op_state *state);
void print_affine_parallel(af_printer *printer, const af_op *op);
bool verify_affine_parallel(af_context *context, const af_op *op);

// memory.c
bool parse_affine_load(af_parser *parser, af_op_state *state);
void print_affine_load(af_printer *printer, const af_op *op);
bool verify_affine_load(af_context *context, const af_op *op);
bool parse_affine_store(af_parser *parser, af_op_state *state);
void print_affine_store(af_printer *printer, const af_op *op);
bool verify_affine_store(af_context *context, const af_op *op);
bool parse_affine_prefetch(af_parser *parser, af_op_state *state);
void print_affine_prefetch(af_printer *printer, const af_op *op);
bool verify_affine_prefetch(af_context *context, const af_op *op);

// dma.c
bool parse_affine_dma_start(af_parser *parser, af_op_state *state);
void print_affine_dma_start(af_printer *printer, const af_op *op);
bool verify_affine_dma_start(af_context *context, const af_op *op);
bool parse_affine_dma_wait(af_parser *parser, af_op_state *state);
void print_affine_dma_wait(af_printer *printer, const af_op *op);
bool verify_affine_dma_wait(af_context *context, const af_op *op);

#endif
