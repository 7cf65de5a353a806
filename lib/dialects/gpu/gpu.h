// What the files of the gpu dialect share.
#ifndef ASMFORM_DIALECTS_GPU_GPU_H
#define ASMFORM_DIALECTS_GPU_GPU_H

#include "asmform/shapes.h"

// launch.c
bool gpu_parse_launch(af_parser *parser, af_op_state *state);
void gpu_print_launch(af_printer *printer, const af_op *op);
bool gpu_verify_launch(af_context *context, const af_op *op);
bool gpu_verify_launch_body(af_context *context, const af_op *op);

// kernels.c
// Returns how many of the buffers that a function or launch declares are in workgroup memory.
size_t gpu_workgroup_count(const af_op *op);
// Checks those buffers, which are the arguments of the body from `first` on.
bool gpu_verify_attributions(const af_op *op, size_t first);
bool gpu_verify_function(af_context *context, const af_op *op);
bool gpu_verify_return(af_context *context, const af_op *op);
bool gpu_verify_launch_func(af_context *context, const af_op *op);
bool gpu_verify_attribute(af_context *context, const af_op *op, af_named_attribute attribute);

#endif
