// What MLIR's op interfaces verify, and what the core dialects' verifiers share.
#ifndef ASMFORM_DIALECTS_COMMON_CHECKS_H
#define ASMFORM_DIALECTS_COMMON_CHECKS_H

#include "asmform/hooks.h"

// Values.

// Returns the values of the op's `index`th declared operand.
af_values declared_operands(const af_op *op, size_t index);
const af_type *operand_type(const af_op *op, size_t index);
const af_type *result_type(const af_op *op, size_t index);
// Returns the arguments of a region's entry block.
af_values entry_arguments(const af_op *op, size_t region);
// Returns the last op of a region's entry block.
const af_op *entry_terminator(const af_op *op, size_t region);
// Returns whether the value is the result of an integer constant op, and sets `integer`.
bool constant_integer(const af_value *value, int64_t *integer);
// Returns the first place where two lists of one length differ in type, or that length.
size_t first_type_mismatch(af_values a, af_values b);

// Types and attributes.

const af_type *bool_type(af_context *context);
// Returns whether the attribute is an integer or a float.
bool is_number(const af_attribute *attribute);
// Returns whether the attribute is what MLIR calls an ElementsAttr.
bool is_elements(const af_attribute *value);
// Gives the op being parsed its `operandSegmentSizes`.
bool add_operand_segments(af_parser *parser, af_op_state *state, const size_t *sizes, size_t count);

// Messages. The text lives until the hook returns.

// Returns the type of a value as IR spells it.
const char *value_type_text(const af_value *value);
// Returns `'i32', 'f32'`.
const char *types_text(af_context *context, const af_type *const *types, size_t count);
const char *value_types_text(af_context *context, af_values values);

// Interfaces.

// CastOpInterface, given whether the op's types are compatible.
bool verify_cast(const af_op *op, bool is_compatible);

// Checks that `integers` has `count` entries, and that there is a value for each dynamic one.
bool verify_index_list(const af_op *op, const char *noun, size_t count,
                       const af_attribute *integers, af_values values);

// InferTypeOpInterface, given the types that the op infers.
bool verify_inferred_results(const af_op *op, const af_type *const *types, size_t count);

// The op itself, as the target of an edge.
#define TO_PARENT (-1)

// RegionBranchOpInterface, for one edge, which passes `operands` to `inputs`. It leads from the
// terminator `from` (or from `op`, if that is NULL) to the region `to`.
bool verify_edge(const af_op *op, const af_op *from, int to, af_values operands, af_values inputs);

// The same for the edges that leave a region: one from each terminator that returns to its parent.
bool verify_region_exits(const af_op *op, size_t region, int to, af_values inputs);

// LoopLikeOpInterface. `yielded` and `results` are NULL if the loop does not declare them.
bool verify_loop(const af_op *op, af_values inits, af_values arguments, const af_values *yielded,
                 const af_values *results);

#endif
