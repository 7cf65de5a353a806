// What the files of the scf dialect share.
#ifndef ASMFORM_DIALECTS_SCF_SCF_H
#define ASMFORM_DIALECTS_SCF_SCF_H

#include "asmform/shapes.h"

// loops.c
bool scf_parse_for(af_parser *parser, af_op_state *state);
void scf_print_for(af_printer *printer, const af_op *op);
bool scf_verify_for(af_context *context, const af_op *op);
bool scf_verify_for_regions(af_context *context, const af_op *op);
extern const af_method scf_for_methods[];

bool scf_parse_while(af_parser *parser, af_op_state *state);
void scf_print_while(af_printer *printer, const af_op *op);
bool scf_verify_while(af_context *context, const af_op *op);
extern const af_method scf_while_methods[];

// parallel.c
bool scf_parse_parallel(af_parser *parser, af_op_state *state);
void scf_print_parallel(af_printer *printer, const af_op *op);
bool scf_verify_parallel(af_context *context, const af_op *op);
bool scf_verify_reduce_regions(af_context *context, const af_op *op);
bool scf_verify_reduce_return(af_context *context, const af_op *op);

// forall.c
bool scf_parse_forall(af_parser *parser, af_op_state *state);
void scf_print_forall(af_printer *printer, const af_op *op);
bool scf_verify_forall(af_context *context, const af_op *op);
extern const af_method scf_forall_methods[];

bool scf_parse_in_parallel(af_parser *parser, af_op_state *state);
void scf_print_in_parallel(af_printer *printer, const af_op *op);
bool scf_verify_in_parallel(af_context *context, const af_op *op);

// regions.c

// Reads the op's next region. `arguments` and the implicit `terminator` may be NULL.
bool scf_parse_region(af_parser *parser, af_op_state *state, const af_argument_list *arguments,
                      const char *terminator);
// Writes a region without its arguments, and without its terminator unless the op has results.
void scf_print_body(af_printer *printer, const af_op *op, size_t region);
// Writes `prefix(%argument = %init, ...)`, unless there are no inits.
void scf_print_assignments(af_printer *printer, const char *prefix, af_values arguments,
                           af_values inits);
// Writes `prefix(%a, %b)`.
void scf_print_tuple(af_printer *printer, const char *prefix, af_values values);
// Writes ` -> (types)`, unless there are no values.
void scf_print_arrow_types(af_printer *printer, af_values values);
// `subject` is what the message calls the region.
bool scf_verify_terminator(const af_op *op, const char *region, const char *subject,
                           const char *name);

#endif
