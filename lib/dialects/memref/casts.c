// The ops that give all of a memref another type.
#include "asmform/shapes.h"
#include "dialects/common/slices.h"
#include "dialects/memref/memref.h"

#include <inttypes.h>
#include <stdio.h>

static bool report_difference(const af_op *op, const char *what, const char *source,
                              const char *result) {
  af_context *context = af_op_context(op);
  return af_op_plain_error(op, "different %s specified for %s type '%s' and %s memref type '%s'",
                           what, source, af_type_text(context, af_part_type(op, "source")), result,
                           af_type_text(context, af_op_result_type(op, 0)));
}

bool memref_verify_same_space(const af_op *op, const char *source, const char *result) {
  return af_type_memory_space(af_part_type(op, "source")) ==
             af_type_memory_space(af_op_result_type(op, 0)) ||
         report_difference(op, "memory spaces", source, result);
}

bool memref_verify_same_element(const af_op *op, const char *source) {
  return af_type_element(af_part_type(op, "source")) == af_type_element(af_op_result_type(op, 0)) ||
         report_difference(op, "element types", source, "result");
}

static bool layouts_compatible(af_context *context, const af_type *from, const af_type *to) {
  if (af_type_layout(from) == af_type_layout(to))
    return true;
  af_strides a = af_strides_of(context, from), b = af_strides_of(context, to);
  if (a.kind == AF_NOT_STRIDED || b.kind == AF_NOT_STRIDED)
    return false;
  return a.kind == AF_STRIDES_UNKNOWN || b.kind == AF_STRIDES_UNKNOWN ||
         (af_extents_compatible(a.offset, b.offset) &&
          af_integers_compatible(a.strides, b.strides));
}

static bool is_one_to_one(const af_datum *arguments, size_t count) {
  return count == 3 && arguments[1].types.count == 1 && arguments[2].types.count == 1;
}

af_datum memref_casts_shape(af_context *context, const af_datum *arguments, size_t count) {
  if (!is_one_to_one(arguments, count))
    return af_datum_integer(false);
  const af_type *from = arguments[1].types.items[0], *to = arguments[2].types.items[0];
  bool fits = af_type_is_ranked(from) && af_type_is_ranked(to)
                  ? af_shapes_compatible(from, to) && layouts_compatible(context, from, to)
                  : af_type_is_ranked(from) || af_type_is_ranked(to);
  return af_datum_integer(fits && af_type_element(from) == af_type_element(to) &&
                          af_type_memory_space(from) == af_type_memory_space(to));
}

af_datum memref_casts_space(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  if (!is_one_to_one(arguments, count))
    return af_datum_integer(false);
  const af_type *from = arguments[1].types.items[0], *to = arguments[2].types.items[0];
  return af_datum_integer(af_type_kind_of(from) == af_type_kind_of(to) &&
                          af_type_element(from) == af_type_element(to) &&
                          af_type_layout(from) == af_type_layout(to) &&
                          af_integers_equal(af_shape_of(from), af_shape_of(to)));
}

// What is static in the result's type must be what the op gives.
static bool verify_reinterpreted(const af_op *op, const char *what, af_integers in_type,
                                 af_integers given, bool has_dimensions) {
  for (size_t i = 0; i < in_type.count; i++) {
    if (in_type.items[i] == AF_DYNAMIC || in_type.items[i] == given.items[i])
      continue;
    char expected[32] = "dynamic", dimension[32] = "";
    if (given.items[i] != AF_DYNAMIC)
      (void)snprintf(expected, sizeof expected, "%" PRId64, given.items[i]);
    if (has_dimensions)
      (void)snprintf(dimension, sizeof dimension, " in dim = %zu", i);
    return af_op_plain_error(op, "expected result type with %s = %s instead of %" PRId64 "%s", what,
                             expected, in_type.items[i], dimension);
  }
  return true;
}

bool memref_verify_reinterpret_cast(af_context *context, const af_op *op) {
  const af_type *result = af_op_result_type(op, 0);
  Slice slice;
  if (!read_slice(op, &slice) || !memref_verify_same_space(op, "source", "result") ||
      !memref_verify_same_element(op, "source") ||
      !verify_reinterpreted(op, "size", af_shape_of(result), slice.sizes, true))
    return false;
  af_strides layout = af_strides_of(context, result);
  return layout.kind != AF_STRIDED ||
         (verify_reinterpreted(op, "offset", (af_integers){&layout.offset, 1}, slice.offsets,
                               false) &&
          verify_reinterpreted(op, "stride", layout.strides, slice.strides, true));
}

bool memref_verify_view(af_context *context, const af_op *op) {
  const af_type *base = af_part_type(op, "source"), *view = af_op_result_type(op, 0);
  if (!af_may_have_identity_layout(context, base))
    return af_op_plain_error(op, "unsupported map for base memref type '%s'",
                             af_type_text(context, base));
  if (!af_may_have_identity_layout(context, view))
    return af_op_plain_error(op, "unsupported map for result memref type '%s'",
                             af_type_text(context, view));
  return memref_verify_same_space(op, "base memref", "view") &&
         af_verify_dynamic_sizes(op, af_part_values(op, "sizes"));
}

bool memref_verify_reshape(af_context *context, const af_op *op) {
  (void)context;
  const af_type *source = af_part_type(op, "source"), *result = af_op_result_type(op, 0);
  if (af_type_element(source) != af_type_element(result))
    return af_op_error(op,
                       "element types of source and destination memref types should be the same");
  if (!af_may_have_identity_layout(context, source))
    return af_op_error(op, "source memref type should have identity affine map");
  if (!af_may_have_identity_layout(context, result))
    return af_op_error(op, "result memref type should have identity affine map");
  return verify_shape_operand(op, "memref");
}
