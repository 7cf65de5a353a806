// The verifiers of MLIR's native traits and interfaces. Each reports its own error.
#ifndef ASMFORM_INTERP_VERIFY_TRAITS_H
#define ASMFORM_INTERP_VERIFY_TRAITS_H

#include "interp/bind/binding.h"
#include "ir/ops/operation.h"

typedef bool TraitVerifier(af_context *context, const af_op *op, const af_trait *trait);

// The last place where a trait's hooks are looked for.
extern const af_trait_hooks core_trait_hooks[];

// Whether it is one of those that look at no more of an op than its likeness.
bool core_trait_is_local(TraitVerifier *verify);

// Runs one of those, if the trait has any. Unlike a dialect's hooks, they may be given an op that
// breaks its constraints.
bool core_trait_holds(af_context *context, const af_op *op, const af_trait *trait);

// Checks that a dense array of sizes adds up to `count`. `sizes` may be NULL.
bool verify_segment_sizes(const af_op *op, const af_attribute *sizes, const char *name,
                          const char *group, size_t count);

// These are in types.c.
TraitVerifier verify_same_type_operands, verify_same_operands_shape, verify_same_shape,
    verify_same_operands_element_type, verify_same_element_type, verify_same_type, verify_same_rank,
    verify_float_operands, verify_integer_operands, verify_bool_results, verify_float_results,
    verify_integer_results, verify_elementwise, verify_broadcastable;

// And these in interfaces.c.
TraitVerifier verify_symbol, verify_function, verify_inferred_types;
extern const af_method symbol_methods[], function_methods[], inference_methods[];

#endif
