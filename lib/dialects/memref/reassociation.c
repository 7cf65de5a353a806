// expand_shape and collapse_shape, which split and join runs of dimensions.
#include "dialects/common/shapes.h"
#include "dialects/memref/memref.h"

#include <inttypes.h>

// `next` is the first dimension of `expanded` that is in no earlier group.
static bool verify_group(const af_op *op, af_integers group, size_t index, int64_t collapsed,
                         af_integers expanded, size_t *next) {
  for (size_t i = 0; i < group.count; i++, ++*next) {
    if (group.items[i] != (int64_t)*next)
      return af_op_error(op, "reassociation indices must be contiguous");
    if (*next >= expanded.count)
      return af_op_error(op, "reassociation index %zu is out of bounds", *next);
  }
  int64_t size = group_extent(group, expanded);
  if ((size == AF_DYNAMIC) != (collapsed == AF_DYNAMIC))
    return af_op_error(
        op, "collapsed dim (%zu) must be dynamic if and only if reassociation group is dynamic",
        index);
  return size == collapsed || af_op_error(op,
                                          "collapsed dim size (%" PRId64
                                          ") must equal reassociation group size (%" PRId64 ")",
                                          collapsed, size);
}

static bool verify_groups(const af_op *op, Groups groups, af_integers collapsed,
                          af_integers expanded) {
  if (groups.count != collapsed.count)
    return af_op_error(op, "invalid number of reassociation groups: found %zu, expected %zu",
                       groups.count, collapsed.count);
  size_t next = 0;
  for (size_t i = 0; i < groups.count; i++)
    if (!verify_group(op, groups.items[i], i, collapsed.items[i], expanded, &next))
      return false;
  for (size_t i = 0; !groups.count && i < expanded.count; i++)
    if (expanded.items[i] != 1)
      return af_op_error(op, "rank 0 memrefs can only be extended/collapsed with/from ones");
  return !groups.count || next == expanded.count ||
         af_op_error(op,
                     "expanded rank (%zu) inconsistent with number of reassociation indices (%zu)",
                     expanded.count, next);
}

// `layout` is what the result's should be, unless the source's is the identity.
static bool verify_result(af_context *context, const af_op *op, const char *adjective,
                          af_strides layout) {
  const af_type *source = af_part_type(op, "src"), *result = af_op_result_type(op, 0);
  if (layout.kind != AF_STRIDED)
    return true;
  const af_type *expected =
      af_make_memref_like(context, source, af_shape_of(result),
                          af_may_have_identity_layout(context, source) ? NULL : &layout);
  return expected == result ||
         af_op_error(op, "expected %s type to be '%s' but found '%s'", adjective,
                     af_type_text(context, expected), af_type_text(context, result));
}

// The innermost dimension of each group keeps the stride that the group had.
static af_integers expand_strides(af_context *context, af_integers strides, Groups groups,
                                  af_integers shape) {
  int64_t *expanded = af_new_integers(context, shape.count);
  for (size_t i = 0; i < shape.count; i++)
    expanded[i] = 1;
  for (size_t i = 0; i < groups.count; i++) {
    int64_t stride = strides.items[i];
    for (size_t j = groups.items[i].count; j--;) {
      int64_t dimension = groups.items[i].items[j];
      expanded[dimension] = stride;
      stride = af_multiply_extents(stride, shape.items[dimension]);
    }
  }
  return (af_integers){expanded, shape.count};
}

bool memref_verify_expand_shape(af_context *context, const af_op *op) {
  af_integers from = af_shape_of(af_part_type(op, "src")),
              to = af_shape_of(af_op_result_type(op, 0));
  Groups groups = reassociation_of(op);
  if (from.count > to.count)
    return af_op_error(
        op, "has source rank %zu and result rank %zu. This is not an expansion (%zu > %zu).",
        from.count, to.count, from.count, to.count);
  if (!verify_groups(op, groups, from, to))
    return false;
  af_strides layout = af_strides_of(context, af_part_type(op, "src"));
  layout.strides = expand_strides(context, layout.strides, groups, to);
  if (!verify_result(context, op, "expanded", layout) || !verify_output_shape(op, "bounds"))
    return false;
  af_integers given = af_op_integers(op, "static_output_shape");
  for (size_t i = 0; i < to.count; i++)
    if (to.items[i] != AF_DYNAMIC && to.items[i] != given.items[i])
      return af_op_error(op, "invalid output shape provided at pos %zu", i);
  return true;
}

// A group has the stride of its innermost dimension that is known not to have size 1. Returns false
// if its dimensions are known not to be contiguous.
static bool collapse_group(af_integers group, af_integers shape, af_integers strides,
                           int64_t *collapsed) {
  if (!group.count)
    return false;
  size_t first = (size_t)group.items[0], last = first + group.count - 1, inner = last;
  while (inner > first && shape.items[inner] == 1)
    inner--;
  *collapsed =
      inner > first && shape.items[inner] == AF_DYNAMIC ? AF_DYNAMIC : strides.items[inner];
  int64_t stride = *collapsed;
  for (size_t i = last; i > first; i--) {
    stride = af_multiply_extents(stride, shape.items[i]);
    if (shape.items[i - 1] != 1 && !af_extents_compatible(stride, strides.items[i - 1]))
      return false;
  }
  return true;
}

bool memref_verify_collapse_shape(af_context *context, const af_op *op) {
  const af_type *source = af_part_type(op, "src");
  af_integers from = af_shape_of(source), to = af_shape_of(af_op_result_type(op, 0));
  Groups groups = reassociation_of(op);
  if (from.count < to.count)
    return af_op_error(
        op, "has source rank %zu and result rank %zu. This is not a collapse (%zu < %zu).",
        from.count, to.count, from.count, to.count);
  if (!verify_groups(op, groups, to, from))
    return false;
  af_strides layout = af_strides_of(context, source);
  int64_t *collapsed = af_new_integers(context, to.count);
  for (size_t i = 0; !af_may_have_identity_layout(context, source) && i < to.count; i++)
    if (!collapse_group(groups.items[i], from, layout.strides, &collapsed[i]))
      return af_op_error(op, "invalid source layout map or collapsing non-contiguous dims");
  layout.strides = (af_integers){collapsed, to.count};
  return verify_result(context, op, "collapsed", layout);
}
