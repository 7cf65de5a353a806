// The verifiers of MLIR's general interfaces, which reach each op through its methods.
#ifndef ASMFORM_DIALECTS_STOCK_INTERFACES_INTERFACES_H
#define ASMFORM_DIALECTS_STOCK_INTERFACES_INTERFACES_H

#include "asmform/shapes.h"

extern const af_trait_hooks stock_traits[];

typedef bool InterfaceVerifier(af_context *context, const af_op *op, const af_trait *trait);

// control_flow.c
InterfaceVerifier verify_branch, verify_branch_weights, verify_region_weights, verify_region_branch,
    verify_loop;

// operands.c
InterfaceVerifier verify_cast, verify_destination_style, verify_offsets_sizes_and_strides,
    verify_shaped_dim, verify_subset, verify_subset_extraction, verify_in_parallel,
    verify_memory_space_cast;

#endif
