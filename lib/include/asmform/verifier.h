/// What verifiers share: questions about ops and values, the text of messages, and common checks.
///
/// A list or text that one of these makes lasts until the hook returns.
#ifndef ASMFORM_VERIFIER_H
#define ASMFORM_VERIFIER_H

#include "asmform/hooks.h"

AF_BEGIN_DECLARATIONS

// Ops and values.

/// Returns the type of one operand.
AF_API const af_type *af_op_operand_type(const af_op *op, size_t index);

/// Returns the type of one result.
AF_API const af_type *af_op_result_type(const af_op *op, size_t index);

/// Returns the arguments of the region's entry block.
AF_API af_values af_region_arguments(const af_region *region);

/// Returns the last op of the region's entry block.
AF_API af_op *af_region_terminator(const af_region *region);

/// Returns the types of the values.
AF_API af_types af_types_of(af_context *context, af_values values);

/// Returns the first place where `b` has another type than `a`, or the length of `a`. `b` is at
/// least as long.
AF_API size_t af_first_type_mismatch(af_values a, af_values b);

/// Returns the attribute that the result of a ConstantLike op holds. NULL for any other value.
AF_API const af_attribute *af_value_constant(const af_value *value);

/// Returns whether the value is a constant integer, and sets `integer`.
AF_API bool af_value_constant_integer(const af_value *value, int64_t *integer);

/// An answer that may rest on C++. "And" is the least of two, and "or" the greatest.
typedef enum af_answer { AF_NO, AF_PERHAPS, AF_YES } af_answer;

/// Returns whether the op itself declares one of `effects`: AF_OP_READS, AF_OP_WRITES,
/// AF_OP_ALLOCATES or AF_OP_FREES.
AF_API af_answer af_op_has_effect(const af_op *op, uint32_t effects);

/// Returns whether the op, with all in it, has no effect on memory.
AF_API af_answer af_op_is_effect_free(const af_op *op);

/// Returns whether it may also be run speculatively.
AF_API af_answer af_op_is_pure(const af_op *op);

// Types and attributes.

/// Returns `i1`.
AF_API const af_type *af_make_bool_type(af_context *context);

/// Returns whether the type is a tensor, ranked or not.
AF_API bool af_type_is_tensor(const af_type *type);

/// Returns whether the type is a memref, ranked or not.
AF_API bool af_type_is_memref(const af_type *type);

/// Returns the element type of a vector, tensor or memref, and any other type itself.
AF_API const af_type *af_type_element_or_self(const af_type *type);

/// Returns whether the attribute is an integer or a float.
AF_API bool af_attribute_is_number(const af_attribute *attribute);

/// Returns whether the attribute is what MLIR calls an ElementsAttr.
AF_API bool af_attribute_is_elements(const af_attribute *attribute);

/// Returns whether the string is this text.
AF_API bool af_string_is(af_string string, const char *text);

// Messages.

/// Returns the text that printf() would write, such as the reason that a type is invalid.
AF_API const char *af_verifier_format(af_context *context, const char *format, ...) AF_PRINTF(2);

/// Returns the type of a value as IR spells it.
AF_API const char *af_value_type_text(const af_value *value);

/// Returns `'i32', 'f32'`.
AF_API const char *af_types_text(af_context *context, const af_type *const *types, size_t count);

/// The same for the types of values.
AF_API const char *af_value_types_text(af_context *context, af_values values);

/// Returns `2, 3`.
AF_API const char *af_integers_text(af_context *context, af_integers integers);

// Checks. Each reports its own error, in MLIR's words.

/// Checks that the dense array `integers` has `count` entries, and that there is a value for each
/// dynamic one. The messages call each a `noun`.
AF_API bool af_verify_index_list(const af_op *op, const char *noun, size_t count,
                                 const af_attribute *integers, af_values values);

/// Checks that there is one value in `sizes` for each `?` of the op's first result.
AF_API bool af_verify_dynamic_sizes(const af_op *op, af_values sizes);

AF_END_DECLARATIONS

#endif
