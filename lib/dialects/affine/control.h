// The regions of affine.for, affine.if and affine.parallel.
#ifndef ASMFORM_DIALECTS_AFFINE_CONTROL_H
#define ASMFORM_DIALECTS_AFFINE_CONTROL_H

#include "asmform/hooks.h"

// Reads the op's next region, which may leave out its affine.yield.
bool parse_affine_body(af_parser *parser, af_op_state *state, af_argument_list arguments);

// Writes ` { ... }`, with the affine.yield only if the op has results.
void print_affine_body(af_printer *printer, const af_op *op, size_t region);

// Reads `-> types`, if it comes next, into the op's results.
bool parse_affine_results(af_parser *parser, af_op_state *state);

#endif
