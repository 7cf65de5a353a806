// What the files of the transform dialect share.
#ifndef ASMFORM_DIALECTS_TRANSFORM_TRANSFORM_H
#define ASMFORM_DIALECTS_TRANSFORM_TRANSFORM_H

#include "asmform/verifier.h"

// pass_options.c: custom<ApplyRegisteredPassOptions>($options, $dynamic_options).
af_match transform_parse_pass_options(af_parser *parser, af_directive *directive);
void transform_print_pass_options(af_printer *printer, const af_directive *directive);
bool transform_verify_pass_options(af_context *context, const af_op *op);

// sequences.c
bool transform_verify_top_level(af_context *context, const af_op *op, const af_trait *trait);
bool transform_verify_sequence(af_context *context, const af_op *op);
bool transform_verify_named_sequence(af_context *context, const af_op *op);
bool transform_verify_foreach(af_context *context, const af_op *op);
bool transform_verify_include(af_context *context, const af_op *op);
bool transform_verify_collect_matching(af_context *context, const af_op *op);
bool transform_verify_foreach_match(af_context *context, const af_op *op);

#endif
